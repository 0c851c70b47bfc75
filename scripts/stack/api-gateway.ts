import { randomUUID } from "node:crypto";
import type { Deployment } from "./deployment.ts";
import { jsonReply, type Reply, type Request, signerOf } from "./http.ts";
import type { LambdaHost } from "./lambda-host.ts";

const MAX_EVENT_BYTES = 6 << 20;

/** Answers as the deployment's REST API would. It checks which service a request was signed for, not the signature. */
export async function answerAsGateway(deployment: Deployment, lambda: LambdaHost, request: Request): Promise<Reply> {
  const stage = deployment.apiStage;
  const { AuthorizationType, Integration } = deployment.properties(deployment.idsOf("AWS::ApiGateway::Method")[0]);
  const url = new URL(request.url, "http://gateway");
  if (url.pathname.split("/")[1] !== stage) return jsonReply(403, { message: "Forbidden" });
  const { service } = signerOf(request);
  if (AuthorizationType === "AWS_IAM" && service !== "execute-api") {
    const wrongScope = "Credential should be scoped to correct service: 'execute-api'.";
    return jsonReply(403, { message: service ? wrongScope : "Missing Authentication Token" });
  }

  const event = toEvent(request, url, stage);
  if (Buffer.byteLength(JSON.stringify(event)) > MAX_EVENT_BYTES)
    return jsonReply(413, { message: "Request Too Long" });
  const { output, throttled } = await lambda.invoke(Integration.Uri.split("/").at(-2), event);
  if (!output) return jsonReply(throttled ? 500 : 502, { message: "Internal server error" });
  const { statusCode, headers, multiValueHeaders, body = "" } = output as GatewayResult;
  // An API with no binary media types passes a Base64 body on as it is.
  return { status: statusCode, headers: { ...headers, ...multiValueHeaders }, body };
}

interface GatewayResult {
  statusCode: number;
  headers?: Record<string, string>;
  multiValueHeaders?: Record<string, string[]>;
  body?: string;
}

export function toEvent({ method, headers, body }: Omit<Request, "url">, url: URL, stage: string): object {
  const path = url.pathname.slice(stage.length + 1) || "/";
  const names = [...url.searchParams.keys()];
  const query = (pick: (values: string[]) => unknown) =>
    names.length > 0 ? Object.fromEntries(names.map((name) => [name, pick(url.searchParams.getAll(name))])) : null;
  return {
    resource: path === "/" ? "/" : "/{proxy+}",
    path,
    httpMethod: method,
    headers,
    multiValueHeaders: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, [value].flat()])),
    queryStringParameters: query((values) => values.at(-1)),
    multiValueQueryStringParameters: query((values) => values),
    pathParameters: path === "/" ? null : { proxy: path.slice(1) },
    requestContext: {
      stage,
      path: url.pathname,
      httpMethod: method,
      domainName: headers.host,
      requestId: randomUUID(),
    },
    body: body.length > 0 ? body.toString() : null,
    isBase64Encoded: false,
  };
}
