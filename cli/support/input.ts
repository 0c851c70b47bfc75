import { createReadStream, createWriteStream, fstatSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { type Command, InvalidArgumentError, Option } from "commander";
import {
  columnOption,
  DATE_ORDERS,
  type DateOrder,
  FIELDS,
  type Field,
  type Meaning,
  type ReadOptions,
  SCALES,
  type Scale,
  STANDARD_INPUT,
  usedFields,
} from "../../layers/app/corpus/options.ts";
import type { Files } from "../../layers/storage/ports.ts";

export type InputOptions = Partial<Record<`${Field}Column`, string>> & {
  encoding?: string;
  sheet?: string;
  scale?: string;
  labels?: [string, Meaning][];
  dateOrder?: DateOrder;
  exclude?: string[];
  domainFrom?: "file";
};

/** Adds the options for reading files. Those about fields other than `fields` are accepted, but not shown in the help. */
export function addInputOptions(command: Command, fields: readonly Field[] = FIELDS): Command {
  const used = usedFields({ fields: [...fields] });
  const add = (option: Option, field: Field = "text") =>
    command.addOption(option.helpGroup("Reading the input:").hideHelp(!used.includes(field)));

  for (const field of FIELDS) {
    add(
      new Option(`${columnOption(field)} <name>`, `the column of the ${field}${field === "text" ? "" : ", or none"}`),
      field,
    );
  }
  add(
    new Option("--labels <meanings>", "what labels mean, as in 0=negative,2=neutral,4=positive").argParser(parseLabels),
    "label",
  );
  add(new Option("--scale <top>", "what ratings are out of").choices(SCALES.map(String)), "rating");
  add(new Option("--date-order <order>", "how to read 03/04/2021").choices(DATE_ORDERS), "timestamp");
  add(new Option("--domain-from <source>", "name each domain after its file").choices(["file"]), "domain");
  add(new Option("--encoding <name>", "such as windows-1252 (default: UTF-8)"));
  add(new Option("--sheet <name>", "the sheet of a workbook"));
  return add(
    new Option("--exclude <pattern>", "files or folders to leave out; may be repeated").argParser(
      (pattern, earlier: string[] = []) => [...earlier, pattern],
    ),
  );
}

function parseLabels(list: string): [string, Meaning][] {
  return list.split(",").map((pair) => {
    const [, value, meaning] = /^(.+)=\s*(positive|negative|neutral|none)\s*$/i.exec(pair) ?? [];
    if (!value) throw new InvalidArgumentError("Write VALUE=MEANING,… with positive, negative, neutral or none.");
    return [value, meaning.toLowerCase() as Meaning];
  });
}

export function readOptionsFrom(options: InputOptions, fields: readonly Field[]): ReadOptions {
  const { encoding, sheet, labels, dateOrder, exclude, domainFrom } = options;
  const named = FIELDS.map((field) => [field, options[`${field}Column`]]).filter(([, name]) => name !== undefined);
  const scale = options.scale === undefined ? undefined : (Number(options.scale) as Scale);
  const columns = Object.fromEntries(named);
  return { fields: [...fields], columns, encoding, sheet, scale, labels, dateOrder, exclude, domainFrom };
}

/** Files in which `-` is standard input, as a stream that can be read once. */
export function withStandardInput(files: Files): Files {
  return {
    async list(location) {
      if (location !== STANDARD_INPUT) return files.list(location);
      // It may be a redirected file, which must be known again as the target of --out.
      const { size, mtimeMs } = fstatSync(0);
      return [{ location, size, stamp: String(mtimeMs) }];
    },
    open: async (location, range) => (location === STANDARD_INPUT ? process.stdin : files.open(location, range)),
    write: (location, content) => files.write(location, content),
  };
}

/**
 * For a command that reads its input twice (labels, ratings, dates) or in other threads: copies `-` and any other pipe
 * to a file that lasts as long as the process, and returns the locations to read.
 */
export function spoolPipes(locations: string[]): Promise<string[]> {
  return Promise.all(
    [...new Set(locations)].map(async (location) => {
      const isStandardInput = location === STANDARD_INPUT;
      if (!isStandardInput && !isPipe(location)) return location;
      const folder = mkdtempSync(join(tmpdir(), "opinionrank-"));
      process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
      const copy = join(folder, "standard-input");
      await pipeline(isStandardInput ? process.stdin : createReadStream(location), createWriteStream(copy));
      return copy;
    }),
  );
}

function isPipe(location: string): boolean {
  try {
    const status = statSync(location);
    return !status.isFile() && !status.isDirectory();
  } catch {
    // The reader says what is wrong with the location.
    return false;
  }
}
