// npm run check:package [-- GIT_URL]: installs the package outside the checkout, as a stranger would, and uses it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import packageJson from "../package.json" with { type: "json" };
import { toJsonLines } from "./data.ts";
import { readSampleReviews } from "./sample-reviews.ts";

const MAX_UNPACKED_MEGABYTES = 30;
const SHIPPED = /^(dist\/|(README|NOTICE|CHANGELOG)\.md$|LICENSE$|package\.json$)/;
const TESTS_OR_DATA = /(^|\/)(test|bench)\/|\.(test\.\w+|jsonl|csv|conllu|gz)$/;
const CDK_PACKAGES = ["aws-cdk-lib", "constructs"] as const;
const COMPILER_OPTIONS = ["--strict", "--module", "nodenext", "--target", "esnext"];

const LIBRARY_PROGRAM = `
  import { type Label, load, train } from "opinionrank";
  await train("reviews.jsonl", { model: "second", fromScratch: true });
  const model = await load("second");
  const label: Label = model.score("A great phone.").label;
  // @ts-expect-error: this would pass if the types were lost.
  model.score("A great phone.").lable;
  console.log(label);`;

const CDK_APP = `
  import { App, Stack } from "aws-cdk-lib";
  import { Opinionrank } from "opinionrank/cdk";
  const app = new App({ outdir: "cdk.out", analyticsReporting: false });
  new Opinionrank(new Stack(app, "Mine"), "Sentiment", { concurrency: 20 });
  app.synth();`;

const project = mkdtempSync(join(tmpdir(), "opinionrank-stranger-"));
const inProject = (...names: string[]) => join(project, ...names);

function run(program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd: project, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function install(...packages: string[]): void {
  run("npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...packages);
}

function compileAndRun(name: string, source: string): string {
  writeFileSync(inProject(name), source);
  run(process.execPath, resolve("node_modules/typescript/bin/tsc"), name, ...COMPILER_OPTIONS);
  return run(process.execPath, name.replace(/ts$/, "js"));
}

function pack(): string {
  run("npm", "pack", "--loglevel", "error", resolve("."));
  return inProject(`${packageJson.name}-${packageJson.version}.tgz`);
}

function checkContents(): void {
  const folder = inProject("node_modules", packageJson.name);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (name) => !name.startsWith("node_modules") && statSync(join(folder, name)).isFile(),
  );
  const strays = files.filter((name) => !SHIPPED.test(name) || TESTS_OR_DATA.test(name));
  assert.deepEqual(strays, [], `The package should not hold ${strays.join(", ")}.`);
  const megabytes = files.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) / 1e6;
  console.log(`The package unpacks to ${megabytes.toFixed(1)} MB in ${files.length} files.`);
  assert(megabytes <= MAX_UNPACKED_MEGABYTES, `The package is over ${MAX_UNPACKED_MEGABYTES} MB.`);
  for (const name of CDK_PACKAGES) assert(!existsSync(inProject("node_modules", name)), `${name} came unasked.`);
}

function checkCommand(): void {
  const opinionrank = (...args: string[]) => JSON.parse(run("npx", "--no", "opinionrank", ...args, "--json"));
  assert(opinionrank("train", "reviews.jsonl", "--model", "shop").documents > 0);
  assert.equal(opinionrank("score", "--model", "shop", "--text", "A terrible phone.").label, "negative");
  console.log("The command trains and scores, without the CDK.");
}

function checkLibrary(): void {
  assert.equal(compileAndRun("main.mts", LIBRARY_PROGRAM), "positive\n");
  console.log("The library trains and scores, with its types.");
}

/** The app is CommonJS, as `cdk init` makes it. */
function checkConstruct(): void {
  install(...CDK_PACKAGES.map((name) => `${name}@${packageJson.devDependencies[name]}`));
  compileAndRun("app.cts", CDK_APP);
  assert.match(readFileSync(inProject("cdk.out/Mine.template.json"), "utf8"), /AWS::StepFunctions::StateMachine/);
  const assets = readdirSync(inProject("cdk.out"), { recursive: true, encoding: "utf8" });
  assert(
    assets.some((name) => name.endsWith("general.bin")),
    "The layer has no weights.",
  );
  console.log("The construct synthesizes in a user's own CDK app.");
}

try {
  writeFileSync(inProject("package.json"), '{"private": true}');
  writeFileSync(inProject("reviews.jsonl"), toJsonLines(readSampleReviews().slice(0, 500)));
  install(process.argv[2] ?? pack());
  checkContents();
  checkCommand();
  checkLibrary();
  checkConstruct();
} finally {
  rmSync(project, { recursive: true, force: true });
}
