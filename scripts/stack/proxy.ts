import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { buffer } from "node:stream/consumers";
import { jsonReply, type Reply, type Request, signerOf } from "./http.ts";
import type { LambdaHost } from "./lambda-host.ts";

/** A request to an AWS service. A function's `caller` is its logical id. */
export interface AwsCall extends Request {
  caller: string;
  service: string;
  /** For services that speak JSON: "BatchWriteItem". */
  operation?: string;
}

export type CallInterceptor = (call: AwsCall, forward: (call: AwsCall) => Promise<Reply>) => Promise<Reply>;

const INVOKE_PATH = /^\/2015-03-31\/functions\/([^/]+)\/invocations/;

/** Stands in front of moto: runs Lambda functions itself, notes each call, and lets a test step in. */
export class AwsProxy {
  motoPort = 0;
  lambda?: LambdaHost;
  intercept?: CallInterceptor;
  /** Sees each call, and the reply that its caller got. */
  observe?: (call: AwsCall, reply: Reply) => void;

  async answer(request: Request): Promise<Reply> {
    const invoked = INVOKE_PATH.exec(request.url);
    if (invoked && this.lambda) return this.invoke(this.lambda, decodeURIComponent(invoked[1]), request);
    const { accessKey: caller = "", service = "" } = signerOf(request);
    const call = { ...request, caller, service, operation: request.headers["x-amz-target"]?.toString().split(".")[1] };
    const reply = await (this.intercept
      ? this.intercept(call, (changed) => this.forward(changed))
      : this.forward(call));
    this.observe?.(call, reply);
    return reply;
  }

  private async invoke(lambda: LambdaHost, nameOrArn: string, { body }: Request): Promise<Reply> {
    const outcome = await lambda.invoke(nameOrArn, JSON.parse(body.toString()));
    if (outcome.throttled) {
      const headers = { "x-amzn-errortype": "TooManyRequestsException", "x-amzn-requestid": randomUUID() };
      return jsonReply(429, { message: "Rate Exceeded." }, headers);
    }
    return jsonReply(200, outcome.error ?? outcome.output, outcome.error && { "x-amz-function-error": "Unhandled" });
  }

  private async forward({ method, url, headers, body, operation }: AwsCall): Promise<Reply> {
    // DynamoDB has this limit, and moto does not.
    if (operation === "BatchWriteItem" && Object.values(JSON.parse(body.toString()).RequestItems).flat().length > 25) {
      return jsonReply(400, { __type: "ValidationException", message: "Too many items requested for BatchWriteItem" });
    }
    const { expect, "transfer-encoding": _, ...kept } = headers;
    const options = { host: "127.0.0.1", port: this.motoPort, method, path: url, agent: false };
    const request = httpRequest({ ...options, headers: { ...kept, "content-length": body.length } });
    const [response] = await once(request.end(body), "response");
    const { connection, ...replyHeaders } = response.headers;
    return { status: response.statusCode, headers: replyHeaders, body: await buffer(response) };
  }
}
