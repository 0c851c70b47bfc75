import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { isIPv4 } from "node:net";
import { exception } from "../../layers/app/api/comprehend/protocol.ts";
import { problem } from "../../layers/app/api/problems.ts";

const LOOPBACK_NAME = /^(?:localhost|::1|\[::1\])$/i;
const NO_TOKEN = 'Send the token as "Authorization: Bearer TOKEN" or, from an AWS client, as the session token.';

export function isLoopback(hostname: string): boolean {
  return (hostname.startsWith("127.") && isIPv4(hostname)) || LOOPBACK_NAME.test(hostname);
}

/**
 * Refuses what a page on another site could send through the user's browser: a request from its own origin, or one to a
 * name of its own that it has pointed at this machine. Where there is a token, that page lacks it, so any name will do.
 */
export function refuseForeign({ host = "", origin }: IncomingHttpHeaders, hasToken: boolean): Response | undefined {
  if (!hasToken && !isLoopback(host.replace(/:\d+$/, ""))) {
    return problem(403, "Call this server as localhost or 127.0.0.1, or start it with a token.");
  }
  if (origin !== undefined && origin !== `http://${host}` && origin !== `https://${host}`) {
    return problem(403, "Pages from other origins may not call this server: call it from your own back end.");
  }
  return undefined;
}

export function refuseWithoutToken(headers: IncomingHttpHeaders, token: string): Response | undefined {
  const given = /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1] ?? headers["x-amz-security-token"];
  if (typeof given === "string" && timingSafeEqual(digest(given), digest(token))) return undefined;
  if (headers["x-amz-target"]) return exception(403, "AccessDeniedException", NO_TOKEN);
  return problem(401, NO_TOKEN, { "www-authenticate": "Bearer" });
}

const digest = (text: string) => createHash("sha256").update(text).digest();
