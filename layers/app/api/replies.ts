export const MODEL_HEADER = "opinionrank-model";

interface ReplyOptions {
  /** The version that answered. */
  model?: string;
  status?: number;
  type?: string;
}

/** Headers stay a plain object, which the Node server writes much faster than a `Headers`. */
export function jsonReply(body: unknown, { model, status, type = "application/json" }: ReplyOptions = {}): Response {
  const headers: Record<string, string> = { "content-type": type };
  if (model?.includes("@")) headers[MODEL_HEADER] = model;
  return new Response(JSON.stringify(body), { status, headers });
}
