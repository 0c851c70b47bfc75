import { hashPair, hashText } from "../../hash.ts";
import type { Analyser } from "../article.ts";
import { type FeatureList, Group, magnitude } from "../features.ts";
import { ENDINGS, FRAME, MARKERS } from "./cues.ts";
import { isContentWord, isSymbol, lemmaOf, type Morpheme, type Tokenize } from "./morphemes.ts";
import { splitJapanese } from "./sentences.ts";

const ENDING_PATTERNS = Object.values(ENDINGS);
const MARKER_PATTERNS = Object.values(MARKERS);
/** No ending is longer than this. */
const TAIL_CHARACTERS = 30;
const TAIL_MORPHEMES = 5;
const LIGHT_VERBS = new Set(["する", "できる", "いたす", "ある", "ない", "なる"]);

export function japaneseAnalyser(tokenize: Tokenize): Analyser {
  return (paragraph, features) => {
    const sentences = typeof paragraph === "string" ? splitJapanese(paragraph) : paragraph;
    for (const sentence of sentences) {
      const text = sentence.normalize("NFKC").replace(/\s+/g, "");
      const morphemes = tokenize(text);
      const words = morphemes.slice(0, morphemes.findLastIndex((morpheme) => !isSymbol(morpheme)) + 1);
      addPredicate(words, features);
      addSubject(words, features);
      addWords(words, features);
      addCues(words, text, features);
      features.add(Group.shape, 0, magnitude(words.length));
      features.add(Group.shape, 1, hashText(spell(morphemes.slice(words.length))));
      features.endSentence();
    }
    return sentences;
  };
}

const spell = (morphemes: Morpheme[]) => morphemes.map((morpheme) => morpheme.surface_form).join("");
const kindOf = ({ pos, pos_detail_1 }: Morpheme) => hashText(pos + pos_detail_1);

/** The main predicate is the last content word, with the noun before a light verb (期待 + する), and all that follows. */
function addPredicate(words: Morpheme[], features: FeatureList): void {
  const last = words.findLastIndex(isContentWord);
  if (last < 0) return;
  const isLight = LIGHT_VERBS.has(lemmaOf(words[last])) && words[last - 1]?.pos === "名詞";
  const first = isLight ? last - 1 : last;
  const helpers = hashText(spell(words.slice(last + 1)));
  features.add(Group.PE, 0, hashText(spell(words.slice(first))));
  features.add(Group.RP, 0, hashText(spell(words.slice(first, last)) + lemmaOf(words[last])));
  features.add(Group.clause, 0, helpers);
  features.add(Group.clause, 1, kindOf(words[first]));
  features.add(Group.clause, 2, hashPair(kindOf(words[first]), helpers));
  features.add(Group.clause, 3, hashText(words[words.length - 1].conjugated_form));
  let ending = 0;
  for (const word of words.slice(-TAIL_MORPHEMES).reverse()) {
    ending = hashPair(ending, hashText(word.surface_form));
    features.add(Group.clause, 4, ending);
    features.add(Group.words, 1, hashText(lemmaOf(word)));
  }
}

/** The noun before the first は, or else before the last が. */
function addSubject(words: Morpheme[], features: FeatureList): void {
  const marks = (particle: string) => (word: Morpheme, index: number) =>
    word.surface_form === particle && word.pos === "助詞" && words[index - 1]?.pos === "名詞";
  const topic = words.findIndex(marks("は"));
  const subject: Morpheme | undefined = words[(topic < 0 ? words.findLastIndex(marks("が")) : topic) - 1];
  features.add(Group.Subj, 0, subject && hashText(lemmaOf(subject)));
  features.add(Group.clause, 5, subject && kindOf(subject));
}

function addWords(words: Morpheme[], features: FeatureList): void {
  let previous = 0;
  for (const word of words) {
    const lemma = hashText(lemmaOf(word));
    features.add(Group.words, 0, lemma);
    features.add(Group.pairs, 0, hashPair(previous, lemma));
    features.add(Group.shape, 2, kindOf(word));
    previous = lemma;
  }
}

function addCues(words: Morpheme[], text: string, features: FeatureList): void {
  const tail = spell(words.slice(-TAIL_CHARACTERS)).slice(-TAIL_CHARACTERS);
  const unframed = tail.replace(FRAME, "").replace(FRAME, "");
  let hasEnding = false;
  ENDING_PATTERNS.forEach((pattern, ending) => {
    if (!pattern.test(unframed) && !pattern.test(tail)) return;
    features.add(Group.cues, 0, ending);
    hasEnding = true;
  });
  features.add(Group.cues, 1, Number(hasEnding) + 2 * Number(unframed !== tail));
  MARKER_PATTERNS.forEach((pattern, marker) => {
    if (pattern.test(text)) features.add(Group.cues, 2, marker);
  });
  for (let length = 1; length <= 4; length++) features.add(Group.clause, 6, hashText(unframed.slice(-length)));
}
