import { once } from "node:events";
import { createServer, type RequestListener, type Server, type ServerResponse } from "node:http";
import { InputError } from "../../layers/core/errors.ts";

/** Longer than a load balancer's usual minute, so that it is never we who close a connection that is about to be used. */
const KEEP_ALIVE_MILLISECONDS = 65_000;
/** A client that stalls in the middle of a request cannot hold up the exit for longer. */
const GRACE_MILLISECONDS = 20_000;

export async function listen(listener: RequestListener, host: string, port: number): Promise<Server> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MILLISECONDS }, listener).listen(port, host);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE") throw new InputError(`Port ${port} is in use: choose another with --port.`);
    throw new InputError(`Cannot listen on ${host}, port ${port} (${error.code}): change --host or --port.`);
  });
  return server;
}

/** On SIGTERM or Ctrl-C, takes no new connection and finishes the requests in flight. A second signal ends it at once. */
export async function closeOnSignal(server: Server): Promise<void> {
  const stop = () => {
    process.off("SIGTERM", stop).off("SIGINT", stop);
    server.close();
    server.prependListener("request", (_request, response: ServerResponse) =>
      response.setHeader("connection", "close"),
    );
    setInterval(() => server.closeIdleConnections(), 50).unref();
    setTimeout(() => server.closeAllConnections(), GRACE_MILLISECONDS).unref();
  };
  process.on("SIGTERM", stop).on("SIGINT", stop);
  await once(server, "close");
}
