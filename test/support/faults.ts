import { jsonReply } from "../../scripts/stack/http.ts";

/** The reply of a service that is over its rate. */
export function throttle(call) {
  return call.service === "s3"
    ? { status: 503, body: "<Error><Code>SlowDown</Code><Message>Please reduce your request rate.</Message></Error>" }
    : jsonReply(400, { __type: "ProvisionedThroughputExceededException", message: "Rate exceeded" });
}

/** Has DynamoDB write only the first half of a batch, as it may. Other calls pass unchanged. */
export async function leaveHalfUnprocessed(call, forward) {
  if (call.operation !== "BatchWriteItem") return forward(call);
  const [[table, requests]] = Object.entries(JSON.parse(call.body).RequestItems);
  const unprocessed = requests.splice(Math.ceil(requests.length / 2));
  await forward({ ...call, body: Buffer.from(JSON.stringify({ RequestItems: { [table]: requests } })) });
  return jsonReply(200, { UnprocessedItems: unprocessed.length > 0 ? { [table]: unprocessed } : {} });
}
