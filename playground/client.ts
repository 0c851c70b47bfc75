import { byId } from "./dom.ts";

/** Kept in memory only. */
let token = "";

export function useToken(given: string): void {
  token = given.trim();
}

export const hasToken = () => token !== "";

class Refusal extends Error {
  constructor(
    readonly status: number,
    detail: string,
  ) {
    super(detail);
  }
}

export async function call<Reply>(path: string, body?: object): Promise<Reply> {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    body: JSON.stringify(body),
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
  }).catch(() => {
    throw new Error("The server does not answer. Is opinionrank serve still running?");
  });
  const reply = await response.json();
  byId("sign-in").hidden = response.status !== 401;
  if (!response.ok) throw new Refusal(response.status, reply.detail);
  return reply;
}

/** Runs one refresh at a time, and once more if it was asked for meanwhile, so that a late reply never wins. */
export function refresher(refresh: () => Promise<void>): () => Promise<void> {
  let isRunning = false;
  let isStale = false;
  let failure = "";
  const banner = byId("error");
  const report = (message: string) => {
    // Another refresher's message is not this one's to clear.
    if (message || banner.textContent === failure) Object.assign(banner, { textContent: message, hidden: !message });
    failure = message;
  };
  return async () => {
    isStale = true;
    if (isRunning) return;
    isRunning = true;
    while (isStale) {
      isStale = false;
      await refresh().then(
        () => report(""),
        (error) => report(error.status === 401 ? (token ? "That is not the token." : "") : error.message),
      );
    }
    isRunning = false;
  };
}
