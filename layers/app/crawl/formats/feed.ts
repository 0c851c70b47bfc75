import { parseFeed } from "feedsmith";
import type { RawDocument } from "../../corpus/document.ts";
import { shown } from "../web/request.ts";
import { htmlToText, type Page } from "./page.ts";

type Feed = ReturnType<typeof parseFeed<string>>;
type Links = { rel?: string; href?: string }[] | undefined;

const nextOf = (links: Links) => links?.find(({ rel }) => rel === "next")?.href;

/** RSS, Atom or JSON Feed. */
export function readFeed(text: string, url: URL): Page {
  let parsed: Feed;
  try {
    parsed = parseFeed(text);
  } catch {
    throw new Error(`${shown(url)} is not an RSS, Atom or JSON feed.`);
  }
  const { items, next } = readItems(parsed);
  return { items: items.map(withText), next };
}

/** A headline with nothing below it is the text. */
function withText(item: RawDocument): RawDocument {
  return item.text ? item : { ...item, text: item.title ?? "", title: undefined };
}

function readItems({ format, feed }: Feed): Page {
  if (format === "json") {
    const items = (feed.items ?? []).map((item) => ({
      id: item.id,
      title: item.title,
      text: item.content_text || htmlToText(item.content_html) || (item.summary ?? ""),
      timestamp: item.date_published ?? item.date_modified,
    }));
    return { items, next: feed.next_url };
  }
  if (format === "atom") {
    const plain = (part?: { value?: string; type?: string }) =>
      /html/.test(part?.type ?? "") ? htmlToText(part?.value) : part?.value;
    const items = (feed.entries ?? []).map((entry) => ({
      id: entry.id,
      title: plain(entry.title),
      text: plain(entry.content) || (plain(entry.summary) ?? ""),
      timestamp: entry.published ?? entry.updated,
    }));
    return { items, next: nextOf(feed.links) };
  }
  const items = (feed.items ?? []).map((item) => ({
    // An item's link is no id: all the reviews of a product often link to its page.
    id: "guid" in item ? item.guid?.value : "rdf" in item ? item.rdf?.about : undefined,
    title: item.title,
    text: htmlToText(item.content?.encoded ?? item.description),
    timestamp: ("pubDate" in item ? item.pubDate : undefined) ?? item.dc?.dates?.[0],
  }));
  return { items, next: nextOf(feed.atom?.links) };
}
