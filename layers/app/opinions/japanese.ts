import { createRequire } from "node:module";
import { join } from "node:path";
import { TokenizerBuilder } from "@patdx/kuromoji";
import NodeDictionaryLoader from "@patdx/kuromoji/node";
import type { Analyser } from "../../core/opinion-types/article.ts";
import { japaneseAnalyser } from "../../core/opinion-types/japanese/analyser.ts";

/** kuromoji's time grows with the square of a stretch that has no comma or stop. */
const STRETCH = /[^、。]{1,200}[、。]*|[、。]+/g;
/** It also miscounts surrogates and stops at a zero, so these become the mark for a missing character. */
const UNREADABLE = /[\ud800-\udfff\0]/g;

export async function loadJapaneseAnalyser(): Promise<Analyser> {
  const dictionary = join(createRequire(import.meta.url).resolve("@patdx/kuromoji"), "../../dict");
  const tokenizer = await new TokenizerBuilder({ loader: new NodeDictionaryLoader({ dic_path: dictionary }) }).build();
  return japaneseAnalyser((text) =>
    (text.replace(UNREADABLE, "〓").match(STRETCH) ?? []).flatMap((stretch) => tokenizer.tokenize(stretch)),
  );
}
