import type { Alarms } from "./alarms.ts";
import type { Functions } from "./functions.ts";
import type { OpinionrankProps } from "./props.ts";
import type { Storage } from "./storage.ts";
import type { UserData } from "./user-data.ts";

/** What each feature's construct builds on. */
export interface Foundation extends OpinionrankProps {
  storage: Storage;
  userData: UserData;
  functions: Functions;
  alarms: Alarms;
}
