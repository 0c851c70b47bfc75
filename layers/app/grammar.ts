import { unpack } from "../core/binary/pack.ts";
import compiledTables from "../core/grammar/compiled.ts";
import { Grammar } from "../core/grammar/grammar.ts";
import { TABLES_FORMAT, type Tables } from "../core/grammar/tables.ts";

let grammar: Grammar | undefined;

/** This thread's grammar. */
export function englishGrammar(): Grammar {
  grammar ??= new Grammar(unpack<Tables>(TABLES_FORMAT, compiledTables));
  return grammar;
}
