import { once } from "node:events";
import { connect } from "node:net";

export interface Load {
  seconds: number;
  /** In ascending order. */
  milliseconds: Float64Array;
  errors: number;
  /** The versions that answered. */
  models: Set<string>;
}

/**
 * Posts `count` of these bodies in turn to /v1/score, each connection sending the next when it has the last reply.
 * It writes to the sockets itself: an HTTP client would cost as much as the server, and be what is measured.
 */
export async function sendLoad(port: number, bodies: object[], count: number, connections: number): Promise<Load> {
  const requests = bodies.map((body) => {
    const json = JSON.stringify(body);
    const head = `host: 127.0.0.1\r\ncontent-type: application/json\r\ncontent-length: ${Buffer.byteLength(json)}`;
    return Buffer.from(`POST /v1/score HTTP/1.1\r\n${head}\r\n\r\n${json}`);
  });
  const load = { milliseconds: new Float64Array(count), errors: 0, models: new Set<string>() };
  let sent = 0;

  const runConnection = () => {
    const socket = connect(port, "127.0.0.1").setNoDelay();
    let [index, sentAt, bytesToCome] = [0, 0, 0];
    const sendNext = () => {
      if (sent === count) return void socket.end();
      [index, sentAt] = [sent++, performance.now()];
      socket.write(requests[index % requests.length]);
    };
    socket.on("connect", sendNext).on("data", (chunk: Buffer) => {
      if (bytesToCome === 0) {
        const head = chunk.toString("latin1", 0, chunk.indexOf("\r\n\r\n") + 4);
        if (!head.startsWith("HTTP/1.1 200")) load.errors++;
        load.models.add(/^opinionrank-model: (\S+)/im.exec(head)?.[1] ?? "none");
        bytesToCome = head.length + Number(/^content-length: (\d+)/im.exec(head)?.[1]);
      }
      bytesToCome -= chunk.length;
      if (bytesToCome > 0) return;
      load.milliseconds[index] = performance.now() - sentAt;
      sendNext();
    });
    return once(socket, "close");
  };

  const started = performance.now();
  await Promise.all(Array.from({ length: connections }, runConnection));
  load.errors += load.milliseconds.filter((taken) => taken === 0).length;
  load.milliseconds.sort();
  return { ...load, seconds: (performance.now() - started) / 1000 };
}

export function percentile({ milliseconds }: Load, share: number): number {
  return milliseconds[Math.ceil(share * milliseconds.length) - 1];
}
