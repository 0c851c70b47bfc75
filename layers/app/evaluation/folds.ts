import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { finished } from "node:stream/promises";
import { InputError } from "../../core/errors.ts";
import { hashDocument } from "../../core/text-hash.ts";
import type { Document } from "../corpus/document.ts";
import { isBlank } from "../corpus/values/cells.ts";
import type { LabelledInput } from "./truth.ts";

const foldKeys = ({ extra }: Document) => (isBlank(extra?.fold) ? [] : [String(extra?.fold).trim()]);

/** Writes the labelled documents into one JSON Lines file a fold, and gives the files' paths. */
export async function writeFolds(
  input: LabelledInput,
  count: number,
  folder: string,
  onNotice: (message: string) => void,
) {
  const given = [...(await input.countKeys(foldKeys)).keys()].sort((first, second) =>
    first.localeCompare(second, "en", { numeric: true }),
  );
  if (given.length > 0 && given.length < count) {
    throw new InputError(
      `The "fold" column names only ${given.length} folds: give --folds ${given.length}, or remove the column.`,
    );
  }
  if (given.length > 0) onNotice('The folds follow the "fold" column.');
  const numbers = new Map(given.map((key, index) => [key, index]));

  const paths = Array.from({ length: count }, (_, fold) => join(folder, `fold-${fold}.jsonl`));
  const streams = paths.map((path) => createWriteStream(path));
  const allWritten = Promise.all(streams.map((stream) => finished(stream)));
  allWritten.catch(() => {});
  try {
    for await (const document of input.documents()) {
      const { id, text, title, label, domain } = document;
      // By the text's hash, so that repeats share a fold.
      const stream = streams[(numbers.get(foldKeys(document)[0]) ?? hashDocument(text, title).place) % count];
      if (!stream.write(`${JSON.stringify({ id, text, title, label, domain })}\n`))
        await Promise.race([once(stream, "drain"), allWritten]);
    }
  } finally {
    for (const stream of streams) stream.end();
  }
  await allWritten;
  return paths.filter((_, fold) => streams[fold].bytesWritten > 0);
}
