import type { Analysis } from "../analyzer.ts";
import { OpinionKind } from "../grammar/reading.ts";
import { Relation, Tag } from "../language/parse.ts";
import type { Aspect } from "../result.ts";
import { type Phrases, sumOver } from "./phrases.ts";
import { Targets } from "./targets.ts";
import { continuesWord, isNoun, isTelling, NO_TOKEN, spanOf, textOf } from "./tokens.ts";
import { Tree } from "./tree.ts";
import { emptyNouns } from "./word-sets.ts";

const UNCLAIMED_KINDS = (1 << OpinionKind.TOPIC) | (1 << OpinionKind.NAME) | (1 << OpinionKind.HYPOTHETICAL);

export class AspectFinder {
  private readonly tree = new Tree();

  find(analysis: Analysis, phrases: Phrases, weights: Float64Array): Aspect[] {
    const { parse, reading } = analysis;
    const { tree } = this;
    tree.reset(parse);
    const isThing = (token: number) =>
      isNoun(parse, token) &&
      phrases.values[token] === 0 &&
      (!emptyNouns.has(parse.lemmas[token]) || tree.child(token, Relation.compound) !== NO_TOKEN);
    const targets = new Targets(tree, isThing);
    const found = new Map<number, { opinion: string; score: number }>();
    const add = (word: number, first: number, last: number, value: number) => {
      const score = Math.tanh(0.3 * value + 0.25 * sumOver(weights, phrases.firsts[word], phrases.lasts[word]));
      if (Math.abs(score) < 0.2) return;
      for (let noun = targets.of(word); noun !== NO_TOKEN && isThing(noun); noun = tree.child(noun, Relation.conj)) {
        if (Math.abs(score) > Math.abs(found.get(noun)?.score ?? 0))
          found.set(noun, { opinion: textOf(parse, first, last), score: Math.round(score * 1e3) / 1e3 });
      }
    };
    for (let opinion = 0; opinion < reading.opinionCount; opinion++) {
      if ((UNCLAIMED_KINDS >> reading.opinionKinds[opinion]) & 1) continue;
      const { opinionHeads, opinionFirsts, opinionLasts, opinionValues } = reading;
      add(opinionHeads[opinion], opinionFirsts[opinion], opinionLasts[opinion], opinionValues[opinion]);
    }
    for (let token = 0; token < parse.tokenCount; token++) {
      if (parse.tags[token] === Tag.ADJ && phrases.values[token] === 0 && isTelling(parse, token))
        add(token, reading.phraseStart(token), token, 0);
    }
    return [...found]
      .sort(([one], [other]) => one - other)
      .map(([noun, opinion]) => {
        let first = noun;
        while (
          first > 0 &&
          (continuesWord(parse, first) || (parse.relations[first - 1] === Relation.compound && isThing(first - 1)))
        )
          first--;
        return { text: textOf(parse, first, noun), ...spanOf(analysis, first, noun), ...opinion };
      });
  }
}
