import type { ScorableDocument } from "../core/result.ts";

/** A document as a program hands it over. */
export interface GivenDocument {
  text: string;
  id?: string | number | null;
  title?: string | null;
  domain?: string | null;
}

/** Reads the fields as those of a file's row are read, so that every interface gives one result. */
export function toScorable({ text, id, title, domain }: GivenDocument, index: number): ScorableDocument {
  return {
    id: String(id ?? "").trim() || String(index + 1),
    text,
    title: title ?? undefined,
    domain: domain?.normalize(),
  };
}
