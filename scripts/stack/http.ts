import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type OutgoingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export interface Request {
  method: string;
  /** The path and the query, as they were sent. */
  url: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export interface Reply {
  status: number;
  headers?: OutgoingHttpHeaders;
  body: Buffer | string;
}

export interface Server {
  port: number;
  stop(): void;
}

/** Serves on a free loopback port. Where `answer` throws, the connection is cut. */
export async function serve(answer: (request: Request) => Promise<Reply>): Promise<Server> {
  const server = createServer({ keepAliveTimeout: 120_000 }, async (incoming, outgoing) => {
    try {
      const { method = "", url = "", headers } = incoming;
      const reply = await answer({ method, url, headers, body: await buffer(incoming) });
      outgoing.writeHead(reply.status, reply.headers).end(reply.body);
    } catch {
      outgoing.destroy();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: (server.address() as AddressInfo).port, stop: () => server.close().closeAllConnections() };
}

export function jsonReply(status: number, value: unknown, headers?: OutgoingHttpHeaders): Reply {
  return { status, headers: { "content-type": "application/json", ...headers }, body: JSON.stringify(value ?? null) };
}

/** From a signed request's `Credential=KEY/DATE/REGION/SERVICE/aws4_request`. */
export function signerOf({ headers }: Request): { accessKey?: string; service?: string } {
  const [, accessKey, service] = /Credential=([^/]+)\/\d+\/[^/]+\/([^/]+)\//.exec(headers.authorization ?? "") ?? [];
  return { accessKey, service };
}
