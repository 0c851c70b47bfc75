import type { Plugin } from "esbuild";
import compiledTables from "../layers/core/grammar/compiled.ts";

/** Puts the grammar's compiled tables into a bundle in place of the word lists and their compiler. */
export const precompileGrammar: Plugin = {
  name: "precompile-grammar",
  setup(build) {
    build.onLoad({ filter: /[\\/]core[\\/]grammar[\\/]compiled\.ts$/ }, () => ({
      contents: compiledTables,
      loader: "binary",
    }));
  },
};
