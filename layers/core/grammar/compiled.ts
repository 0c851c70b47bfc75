import { pack } from "../binary/pack.ts";
import { compileTables } from "./compile.ts";
import { ENGLISH } from "./english/index.ts";
import { TABLES_FORMAT } from "./tables.ts";

/** The build replaces this module with these bytes, so that no command pays for compiling them. */
export default pack(TABLES_FORMAT, compileTables(ENGLISH));
