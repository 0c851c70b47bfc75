import { readDocuments } from "../../layers/app/corpus/documents.ts";
import { FIELDS } from "../../layers/app/corpus/options.ts";
import { localFiles } from "../../layers/storage/local/files.ts";
import { toJsonLines } from "../../scripts/data.ts";
import { workspace } from "./command.ts";
import { save } from "./forms.ts";

/** Reads files as the commands do, in a folder that is removed after the test file. */
export function reader() {
  const { path } = workspace();
  async function readAll(locations, options = {}, files = localFiles) {
    const [rows, notices] = [[], []];
    const batches = readDocuments(files, locations.map(path), { fields: [...FIELDS], ...options }, (line) =>
      notices.push(line),
    );
    for await (const batch of batches) rows.push(...batch);
    return { rows, notices };
  }
  /** An array is saved as JSON Lines. */
  const write = (name, content) => save(path(name), Array.isArray(content) ? toJsonLines(content) : content);
  return {
    write,
    readAll,
    async read(name, content, options, files) {
      write(name, content);
      return (await readAll([name], options, files)).rows;
    },
  };
}
