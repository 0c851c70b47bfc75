import { execFileSync } from "node:child_process";
import { copyFile, readdir, rm } from "node:fs/promises";
import { build } from "esbuild";
import { buildLambda } from "./build-lambda.ts";
import { buildPlayground } from "./build-playground.ts";
import { compileKernel } from "./compile-kernel.ts";
import { precompileGrammar } from "./precompile-grammar.ts";

await compileKernel();
await rm("dist", { recursive: true, force: true });

// Chunks and weights all lie directly in dist/, so `import.meta.url` finds its neighbours from any of them.
await build({
  entryPoints: {
    cli: "cli/main.ts",
    index: "layers/index.ts",
    "score-worker": "layers/app/scoring/worker.ts",
    "training-worker": "layers/runner/worker.ts",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  packages: "external",
  format: "esm",
  platform: "node",
  target: "node20.19",
  plugins: [precompileGrammar],
});

// Apart from the rest, which therefore never shares a chunk with the CDK.
await build({
  entryPoints: { cdk: "infra/index.ts", "cdk-app": "infra/app.ts" },
  outdir: "dist",
  bundle: true,
  packages: "external",
  format: "esm",
  platform: "node",
});
await buildLambda();
await buildPlayground();
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], { stdio: "inherit" });

for (const name of await readdir("layers/weights")) {
  if (name.endsWith(".bin")) await copyFile(`layers/weights/${name}`, `dist/${name}`);
}
