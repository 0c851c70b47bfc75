import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|notice|copying)/i;

/** The licence of each package whose code is in a bundle, since most licences must go with every copy. */
export function bundledLicences({ outputs }: Metafile): string {
  const sources = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(sources.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  return [...new Set([...folders].map(licenceOf))].sort().join("\n\n");
}

function licenceOf(folder: string): string {
  const read = (name: string) => readFileSync(join(folder, name), "utf8").trim();
  const { name, version, license = "see below" } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  return [`==== ${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
}
