import { formatSigned } from "../layers/core/wording.ts";

export type Child = Node | string | false | undefined;

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Strings become text nodes, so that nothing a user or a model holds is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: Child[]) {
  return fill(Object.assign(document.createElement(tag), className ? { className } : {}), ...children);
}

export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  return parent;
}

export function button(className: string, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  return Object.assign(element("button", className, ...children), { type: "button", onclick: onClick });
}

/** A heading and its items, or nothing where there are none. */
export function list(heading: string, className: string, items: Child[][]): Child {
  const rows = items.map((cells) => element("li", "", ...cells));
  return rows.length > 0 && element("section", "", element("h3", "", heading), element("ul", className, ...rows));
}

/** Closer to zero than this, a value is shown without a side. */
const FAINTEST = 0.1;

export function sideOf(value: number): string {
  return Math.abs(value) < FAINTEST ? "neutral" : value > 0 ? "positive" : "negative";
}

export function signed(value: number): HTMLElement {
  return element("span", `number ${sideOf(value)}`, formatSigned(value).replace("-", "−"));
}

/** A bar that grows from the middle, to the left for a share below zero. */
export function bar(share: number): HTMLElement {
  const filled = element("span", share < 0 ? "negative" : "positive");
  filled.style.width = `${Math.abs(share) * 50}%`;
  return element("span", "bar", filled);
}
