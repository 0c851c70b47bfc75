// The app behind `npm run deploy`. Each prop comes from CDK's context: `-c NAME=VALUE`, or cdk.json.
import { App, Stack } from "aws-cdk-lib";
import { Opinionrank } from "./index.ts";

const app = new App();

function setting<Value>(name: string, parse: (text: string) => Value): Value | undefined {
  const value = app.node.tryGetContext(name);
  return value === undefined ? undefined : parse(String(value));
}

const list = (text: string) => text.split(",").map((item) => item.trim());

try {
  const stack = new Stack(app, setting("name", String) ?? "opinionrank", { description: "opinionrank" });
  const [bucket, table] = [setting("existingBucket", String), setting("existingTable", String)];
  if (!bucket !== !table) throw new Error("Give existingBucket and existingTable together.");

  new Opinionrank(stack, "Default", {
    readFrom: setting("readFrom", list),
    writeTo: setting("writeTo", list),
    kmsKeyArns: setting("kmsKeyArns", list),
    keepIntermediatesDays: setting("keepIntermediatesDays", Number),
    keepLogsDays: setting("keepLogsDays", Number),
    concurrency: setting("concurrency", Number),
    requestsPerSecond: setting("requestsPerSecond", Number),
    crawlEvery: setting("crawlEvery", String),
    crawlSecrets: setting("crawlSecrets", list),
    alarmEmail: setting("alarmEmail", String),
    existingStore: bucket && table ? { bucket, table } : undefined,
    inlineLayer: setting("inlineLayer", (text) => text === "true"),
  });
} catch (error) {
  console.error((error as Error).message);
  process.exit(2);
}
