import { beforeAll } from "vitest";

/** The IAM actions and resources that one call to AWS needs. */
function permissionsFor({ service, operation, method, url, body }) {
  if (service === "dynamodb") {
    const { TableName, RequestItems } = JSON.parse(body);
    return (TableName ? [TableName] : Object.keys(RequestItems)).map((table) => ({
      action: `dynamodb:${operation}`,
      resource: `arn:aws:dynamodb:us-east-1:123456789012:table/${table}`,
    }));
  }
  if (service === "states") return [{ action: `states:${operation}`, resource: JSON.parse(body).stateMachineArn }];
  if (service === "secretsmanager") {
    const resource = `arn:aws:secretsmanager:us-east-1:123456789012:secret:${JSON.parse(body).SecretId}-??????`;
    return [{ action: `secretsmanager:${operation}`, resource }];
  }
  if (service !== "s3") return [{ action: `${service}:${operation}`, resource: "unknown" }];

  const { pathname, searchParams } = new URL(url, "http://s3");
  const resource = `arn:aws:s3:::${decodeURIComponent(pathname).replace(/^\/|\/$/g, "")}`;
  if (searchParams.has("list-type")) return [{ action: "s3:ListBucket", resource, prefix: searchParams.get("prefix") }];
  if (searchParams.has("delete")) {
    const keys = String(body).match(/(?<=<Key>)[^<]+/g);
    return keys.map((key) => ({ action: "s3:DeleteObject", resource: `${resource}/${key}` }));
  }
  const deletion = searchParams.has("uploadId") ? "AbortMultipartUpload" : "DeleteObject";
  const action = { GET: "GetObject", HEAD: "GetObject", PUT: "PutObject", POST: "PutObject", DELETE: deletion }[method];
  return [{ action: `s3:${action}`, resource }];
}

const matches = (patterns, value) =>
  [patterns].flat().some((pattern) => {
    const parts = pattern.split("*").map((part) => part.replace(/\W/g, "\\$&"));
    return new RegExp(`^${parts.join(".*")}$`, "s").test(value);
  });

/** Whether the template lets a function or a state machine do this. */
export function isAllowed(deployment, id, { action, resource, prefix }) {
  const { Role, RoleArn } = deployment.properties(id);
  return deployment
    .idsOf("AWS::IAM::Policy")
    .map((policy) => deployment.properties(policy))
    .filter(({ Roles }) => Roles.includes(Role ?? RoleArn))
    .flatMap(({ PolicyDocument }) => PolicyDocument.Statement)
    .some(({ Effect, Action, Resource, Condition }) => {
      const holds = !Condition || (prefix && matches(Condition.StringLike?.["s3:prefix"] ?? [], prefix));
      return Effect === "Allow" && matches(Action, action) && matches(Resource, resource) && holds;
    });
}

/** Records the calls and the logs of a stack's functions. The emulators enforce no policy, so `denied()` does. */
export function watchFunctions(stack) {
  const watched = {
    needs: [],
    logs: "",
    denied() {
      const distinct = new Map(watched.needs.map((need) => [JSON.stringify(need), need]));
      return [...distinct.values()].filter((need) => !isAllowed(stack.deployment, need.id, need));
    },
  };
  beforeAll(() => {
    if (!stack.proxy) return;
    const functions = stack.deployment.idsOf("AWS::Lambda::Function");
    stack.proxy.observe = (call) => {
      if (!functions.includes(call.caller)) return;
      watched.needs.push(...permissionsFor(call).map((need) => ({ ...need, id: call.caller })));
    };
    stack.lambda.onLog = (text) => {
      watched.logs += text;
    };
  });
  return watched;
}
