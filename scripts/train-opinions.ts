// npx tsx scripts/train-opinions.ts DATA_DIR
// Rebuilds layers/weights/opinions-en.bin and opinions-ja.bin. Run it after any change to the features or the parser.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { learnOpinionModel } from "../layers/core/opinion-types/learn.ts";
import { packOpinionModel } from "../layers/core/opinion-types/model.ts";
import { readExamples, readLabelledArticles } from "./opinion-corpus.ts";

const [dataFolder] = process.argv.slice(2);
if (!dataFolder) {
  console.error("Usage: npx tsx scripts/train-opinions.ts DATA_DIR");
  process.exit(2);
}

for (const language of ["en", "ja"] as const) {
  const articles = await readLabelledArticles(join(dataFolder, `editorials/types-${language}.jsonl.gz`));
  const bytes = packOpinionModel(learnOpinionModel([...articles, ...(await readExamples(language))], language));
  writeFileSync(new URL(`../layers/weights/opinions-${language}.bin`, import.meta.url), bytes);
  console.log(`opinions-${language}.bin: ${bytes.length} bytes`);
}
