// npm run stack:local [-- -c SETTING=VALUE …]
// Keeps a stack running on an emulator until Ctrl-C.
import { once } from "node:events";
import { parseArgs } from "node:util";
import { chooseEmulator, NO_EMULATOR } from "./emulator.ts";
import { startStack } from "./index.ts";

const { values } = parseArgs({ options: { context: { type: "string", short: "c", multiple: true, default: [] } } });
const { name = "local", ...context } = Object.fromEntries(values.context.map((pair) => pair.split(/=(.*)/s, 2)));

const kind = chooseEmulator();
if (!kind) {
  console.error(NO_EMULATOR);
  process.exit(1);
}

console.error(`Deploying the stack "${name}" on ${kind}…`);
const interrupted = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
const stack = await startStack(kind, name, context);
const variables = { ...stack.environment, API_URL: stack.apiUrl, BUCKET: stack.deployment.outputs.bucket };

console.log(`# The stack is up. Paste this into another terminal; Ctrl-C here ends the stack and all that it holds.
${Object.entries(variables)
  .map(([key, value]) => (value ? `export ${key}=${value}` : `unset ${key}`))
  .join("\n")}

# Then, for example:
#   npx opinionrank train reviews.csv --stack ${name} --model shop
#   curl --aws-sigv4 aws:amz:$AWS_REGION:execute-api --user $AWS_ACCESS_KEY_ID:$AWS_SECRET_ACCESS_KEY \\
#     -H 'content-type: application/json' -d '{"text": "It never lags.", "model": "shop"}' \${API_URL}v1/score`);

await interrupted;
await stack.stop();
