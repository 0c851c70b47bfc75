import { InputError } from "../errors.ts";
import { NO_HEAD, type Parse, RELATION_NAMES, TAG_NAMES } from "./parse.ts";
import type { Parser } from "./parser.ts";

const COLUMN_COUNT = 10;
const [FORM, MISC] = [1, 9];

/** Characters that would drive a terminal. */
const UNPRINTABLE = /[^\t\n -~\xa0-\u2029\u202f-\u2065\u206a-\uffff]/g;

/** A document in CoNLL-U. MISC has each token's normal form, if that is more than lower-casing, and its offsets. */
export function toConllu(parse: Parse, id: string): string {
  const { text, starts, ends, sentenceStarts } = parse;
  const name = id.replace(/\s+/g, " ");
  let output = parse.sentenceCount > 0 ? `# newdoc id = ${name}\n` : "";
  for (let sentence = 0; sentence < parse.sentenceCount; sentence++) {
    const first = sentenceStarts[sentence];
    let sentenceText = "";
    let rows = "";
    for (let token = first; token < sentenceStarts[sentence + 1]; token++) {
      const form = text.slice(starts[token], ends[token]);
      const word = parse.wordAt(token);
      const isJoined = token + 1 < parse.tokenCount && starts[token + 1] === ends[token];
      const norm = word === form.toLowerCase() ? "" : `Norm=${word.replaceAll("|", "\\p")}|`;
      const misc = `${norm}${isJoined ? "SpaceAfter=No|" : ""}TokenRange=${starts[token]}:${ends[token]}`;
      rows += row(parse, token, first, form, misc);
      sentenceText += isJoined ? form : `${form} `;
    }
    output += `# sent_id = ${name}-${sentence + 1}\n# text = ${sentenceText.trimEnd()}\n${rows}\n`;
  }
  return output.replace(UNPRINTABLE, "\ufffd");
}

function row(parse: Parse, token: number, first: number, form: string, misc: string): string {
  const head = parse.heads[token] === NO_HEAD ? 0 : parse.heads[token] - first + 1;
  const tag = TAG_NAMES[parse.tags[token]];
  const relation = RELATION_NAMES[parse.relations[token]];
  return `${token - first + 1}\t${form}\t${parse.lemmaAt(token)}\t${tag}\t_\t_\t${head}\t${relation}\t_\t${misc}\n`;
}

export interface NumberedLine {
  text: string;
  line: number;
}

/**
 * Analyses one sentence of a CoNLL-U file afresh. Comments, multiword tokens, empty nodes and each word's FORM and
 * MISC stay. The rest of the old analysis goes, since it would contradict the new.
 */
export function reparseSentence(parser: Parser, lines: NumberedLine[], file: string): string {
  const words: string[][] = [];
  const kept: (string | number)[] = [];
  for (const { text, line } of lines) {
    const columns = text.split("\t");
    const refuse = (problem: string) => new InputError(`${file} line ${line} ${problem}.`);
    if (text.includes("\r")) throw refuse("has a carriage return within it; save the file with LF or CRLF line ends");
    if (text.startsWith("#")) kept.push(text);
    else if (columns.length !== COLUMN_COUNT || columns.includes(""))
      throw refuse("is not CoNLL-U; a word needs ten columns, with tabs between them and _ in empty ones");
    else if (/^\d+[-.]\d+$/.test(columns[0])) kept.push(text);
    else if (columns[0] === String(words.length + 1)) kept.push(words.push(columns) - 1);
    else
      throw refuse(
        `should be word ${words.length + 1}; number each sentence's words from 1, with a blank line between sentences`,
      );
  }
  const parse = parser.parseWords(words.map((columns) => columns[FORM]));
  const rows = kept.map((item) =>
    typeof item === "string" ? `${item}\n` : row(parse, item, 0, words[item][FORM], words[item][MISC]),
  );
  return `${rows.join("")}${words.length > 0 ? "\n" : ""}`;
}
