import { readFileSync } from "node:fs";

const FILES = [
  ["/", "index.html", "text/html"],
  ["/playground.js", "playground.js", "text/javascript"],
  ["/playground.css", "playground.css", "text/css"],
];

/** The page can reach nothing but this server, and no other page can frame it. */
const POLICY = "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** The playground's files, by path. */
export function readPlayground(): Map<string, () => Response> {
  return new Map(
    FILES.map(([path, name, type]) => {
      const content = readFileSync(new URL(`./playground/${name}`, import.meta.url), "utf8");
      const headers = {
        "content-type": `${type}; charset=utf-8`,
        "content-security-policy": POLICY,
        "cache-control": "no-cache",
      };
      return [path, () => new Response(content, { headers })];
    }),
  );
}
