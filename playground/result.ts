import type { Result } from "../layers/core/result.ts";
import { formatPercent } from "../layers/core/wording.ts";
import { bar, button, byId, element, fill, list, signed } from "./dom.ts";

const SYMBOLS = { positive: "▲", negative: "▼", neutral: "●", mixed: "◆", unsupported: "○" };

export function showResult(text: string, result: Result & { model: string }, lookUp: (phrase: string) => void): void {
  const { label, score, probabilities = {}, domain, model, evidence = [], sentences = [], aspects = [] } = result;
  const symbol = Object.assign(element("span", "symbol", SYMBOLS[label]), { ariaHidden: "true" });
  const shares = Object.entries<number>(probabilities).map(([name, share]) => `${formatPercent(share, 0)} ${name}`);
  const facts = [result.reason, ...shares, domain && `domain: ${domain}`, model].filter(Boolean);
  fill(
    byId("verdict"),
    element("strong", label, symbol, label),
    label !== "unsupported" && signed(score),
    bar(score),
    element("p", "note", facts.join(" · ")),
  );

  const heaviest = Math.max(...evidence.map(({ weight }) => Math.abs(weight)));
  const phrase = (words: string) => button("link", () => lookUp(words), words);
  fill(
    byId("explanation"),
    list(
      "Evidence",
      "weights",
      evidence.map(({ text, weight }) => [phrase(text), bar(weight / heaviest), signed(weight)]),
    ),
    list(
      "Aspects",
      "scored",
      aspects.map(({ text, opinion, score }) => [signed(score), element("span", "", `${text}: `, phrase(opinion))]),
    ),
    list(
      "Sentences",
      "scored",
      sentences.map(({ start, end, score }) => [signed(score), element("span", "", text.slice(start, end))]),
    ),
  );
}

export function clearResult(hint = ""): void {
  fill(byId("verdict"), element("p", "note", hint));
  fill(byId("explanation"));
}

export function showCall(request: object, needsToken: boolean): void {
  const body = JSON.stringify(request).replaceAll("'", "\\u0027");
  const authorization = needsToken ? ' -H "Authorization: Bearer $OPINIONRANK_TOKEN"' : "";
  byId("call").textContent = `curl ${new URL("v1/score", location.href)}${authorization} \\\n  -d '${body}'`;
}
