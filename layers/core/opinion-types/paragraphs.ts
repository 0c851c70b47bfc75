const STOP = /[.!?:…。．！？」』）]["'”’)\]]*$/;
const BULLET = /^\s*(?:[-*•・]|\d{1,2}[.)])\s/;
const WIDE = /[\u3000-\u9fff\uff00-\uffef]/;
/** No editor wraps lines wider than this. */
const MAX_WIDTH = 160;

/** Splits plain text into paragraphs, whether blank lines, indents or line ends mark them, and unwraps their lines. */
export function paragraphsOf(text: string): string[] {
  const lines = text.split(/\r\n|[\n\r\f\u2028\u2029]/).map((line) => line.trimEnd());
  const width = wrappingWidth(lines);
  const hasBlankLines = lines.filter((line, index) => line === "" && lines[index + 1]).length > 1;
  const paragraphs: string[][] = [];
  lines.forEach((line, index) => {
    if (line === "") return;
    const previous = lines[index - 1];
    if (!previous || startsParagraph(previous, line, width, hasBlankLines)) paragraphs.push([line]);
    else paragraphs[paragraphs.length - 1].push(line);
  });
  return paragraphs.map(unwrap);
}

/** Joins lines as they were before wrapping: Japanese has no spaces, and "well-known" may break at its hyphen. */
export function unwrap(lines: string[]): string {
  const trimmed = lines.map((line) => line.trim()).filter(Boolean);
  const joints = trimmed.map((line, index) => {
    const ending = trimmed[index - 1]?.slice(-2);
    return !ending || WIDE.test(ending.slice(-1) + line[0]) || /\p{L}-/u.test(ending) ? line : ` ${line}`;
  });
  return joints.join("");
}

/** The length of a full line, if a good share of the lines break off at about one length in mid-sentence. */
function wrappingWidth(lines: string[]): number | undefined {
  const continued = lines.filter((line, index) => line !== "" && lines[index + 1]);
  const lengths = continued.map(({ length }) => length).sort((first, second) => first - second);
  const width = lengths[Math.floor(lengths.length * 0.8)];
  const broken = continued.filter((line) => line.length > 0.7 * width && !STOP.test(line));
  return width <= MAX_WIDTH && broken.length > 1 && broken.length >= continued.length / 3 ? width : undefined;
}

function startsParagraph(previous: string, line: string, width: number | undefined, hasBlankLines: boolean): boolean {
  const endsSentence = STOP.test(previous);
  if (BULLET.test(line) && (endsSentence || BULLET.test(previous))) return true;
  if (!endsSentence && (/^\s*\p{Ll}/u.test(line) || /[,、]$/.test(previous))) return false;
  if (width === undefined) return true;
  if (endsSentence && line.search(/\S/) > previous.search(/\S/) && !BULLET.test(previous)) return true;
  if (endsSentence && hasBlankLines) return false;
  // The line was ended on purpose if the next word would have fitted. With no stop, it is a heading.
  const nextWord = WIDE.test(line[0]) ? 1 : `${line.trimStart()} `.indexOf(" ");
  return previous.length + nextWord < (endsSentence ? 1 : 0.6) * width;
}
