import type { Neighbour, WordDetail } from "../layers/core/lexicon/catalogue.ts";
import { formatCount } from "../layers/core/wording.ts";
import { button, element, fill, sideOf, signed } from "./dom.ts";

const ROW_HEIGHT_REM = 3.7;

/** The word in the middle and its neighbours on two arcs, where no label can cover another. */
export function neighbourGraph(word: WordDetail, lookUp: (word: string) => void): HTMLElement {
  const neighbours = word.neighbours.toSorted((one, other) => one.score - other.score);
  const leftCount = Math.ceil(neighbours.length / 2);
  const strongestPull = Math.max(0.001, ...neighbours.map(({ pull }) => Math.abs(pull)));
  const edges = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" });

  const nodes = neighbours.map((neighbour, index) => {
    const isLeft = index < leftCount;
    const rows = isLeft ? leftCount : neighbours.length - leftCount;
    const y = (100 * ((isLeft ? index : neighbours.length - 1 - index) + 0.5)) / rows;
    const x = 50 + (isLeft ? -1 : 1) * (34 - 7 * ((y - 50) / 50) ** 2);
    const bend = 50 + (x - 50) * 0.1;
    edges.append(
      svg("path", {
        d: `M50 50 Q${bend} ${y} ${x} ${y}`,
        class: `${neighbour.relation} ${neighbour.pull < 0 ? "negative" : "positive"}`,
        "stroke-width": String(1 + (3.5 * Math.abs(neighbour.pull)) / strongestPull),
      }),
    );
    const label = [element("b", "", neighbour.word), element("small", "", signed(neighbour.score), linkOf(neighbour))];
    return placed(
      button(`node ${sideOf(neighbour.score)}`, () => lookUp(neighbour.word), ...label),
      x,
      y,
    );
  });

  const centre = placed(element("span", `node centre ${sideOf(word.score)}`, word.word), 50, 50);
  const graph = fill(element("div", "graph"), edges, centre, ...nodes);
  graph.style.height = `${Math.max(2, leftCount) * ROW_HEIGHT_REM}rem`;
  const legend = "Solid: alike. Dashed: opposite. Thicker pulls harder.";
  return element("figure", "", graph, element("figcaption", "note", legend));
}

function linkOf({ link, count }: Neighbour): string {
  return count > 0 ? ` ${link}\u00a0×${formatCount(count)}` : ` ${link}`;
}

function placed(node: HTMLElement, x: number, y: number): HTMLElement {
  Object.assign(node.style, { left: `${x}%`, top: `${y}%` });
  return node;
}

function svg(tag: string, attributes: Record<string, string>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}
