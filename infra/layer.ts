import { copyFileSync, cpSync, existsSync, readdirSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** This file runs as part of a bundle in dist/. */
export const DIST = fileURLToPath(new URL(".", import.meta.url));

/** The name under which the handlers import the library. */
export const LAYER_PACKAGE = "opinionrank-layer";

/** These read files of their own, so they go into the layer whole. None has dependencies. */
export const UNBUNDLED_PACKAGES = ["@patdx/kuromoji"];

/** Fills `folder`/node_modules with the library, its weights and the packages that it cannot bundle. */
export function copyLayer(folder: string): void {
  const library = join(folder, "node_modules", LAYER_PACKAGE);
  cpSync(join(DIST, "lambda/layer"), library, { recursive: true });
  for (const name of readdirSync(DIST).filter((file) => file.endsWith(".bin"))) {
    copyFileSync(join(DIST, name), join(library, name));
  }
  for (const name of UNBUNDLED_PACKAGES) {
    cpSync(installedAt(name), join(folder, "node_modules", name), { recursive: true });
  }
}

function installedAt(name: string): string {
  const candidates = (createRequire(import.meta.url).resolve.paths(name) ?? []).map((folder) => join(folder, name));
  return realpathSync(candidates.find(existsSync) ?? name);
}
