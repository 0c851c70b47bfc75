import { build } from "esbuild";

/** The page, its script and its styles, which `serve` reads from dist/playground. */
export async function buildPlayground(): Promise<void> {
  await build({
    entryPoints: ["playground/index.html", "playground/playground.ts", "playground/playground.css"],
    outdir: "dist/playground",
    loader: { ".html": "copy" },
    bundle: true,
    format: "esm",
  });
}
