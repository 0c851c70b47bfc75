import type { Paragraph } from "../../core/opinion-types/article.ts";
import { paragraphsOf } from "../../core/opinion-types/paragraphs.ts";

export const TEXT_FORMATS = ["text", "markdown"] as const;
export type TextFormat = (typeof TEXT_FORMATS)[number];

/** An article as running text, or as paragraphs of sentences whose split is kept. */
export interface GivenArticle {
  id?: string | number | null;
  text?: string | null;
  paragraphs?: readonly (readonly { text: string }[])[] | null;
}

export function isParagraphs(value: unknown): value is { text: string }[][] {
  return (
    Array.isArray(value) &&
    value.every((sentences) => Array.isArray(sentences) && sentences.every((each) => typeof each?.text === "string"))
  );
}

export async function splitArticle(
  { text, paragraphs }: GivenArticle,
  format?: TextFormat | null,
): Promise<Paragraph[]> {
  if (paragraphs) return paragraphs.map((sentences) => sentences.map((sentence) => sentence.text));
  const split = format === "markdown" ? (await import("./markdown.ts")).paragraphsOfMarkdown : paragraphsOf;
  return split(text ?? "");
}

/** Each given sentence counts one more, so that empty ones are not free. */
export function lengthOfParagraphs(paragraphs: { text: string }[][]): number {
  return paragraphs.flat().reduce((sum, { text }) => sum + text.length + 1, 0);
}
