import type { Aspect, Probabilities, Result } from "../../../core/result.ts";

export interface Sentiment {
  Sentiment: string;
  SentimentScore: { Positive: number; Negative: number; Neutral: number; Mixed: number };
}

export function sentimentOf({ label, score, probabilities = spread(score), sentences = [] }: Result): Sentiment {
  return weigh(probabilities, sentences, label === "mixed");
}

/**
 * The three probabilities and a weight for Mixed, scaled to sum to one. That weight grows with the conflict between the
 * parts, and passes the others just where our own label is `mixed`, so that both protocols give one answer.
 */
function weigh(
  { positive, negative, neutral }: Probabilities,
  parts: { score: number }[],
  isMixed: boolean,
): Sentiment {
  const conflict = conflictOf(parts);
  const mixed = Math.max(positive, negative, neutral) * (isMixed ? 2 + 4 * conflict : conflict / 2);
  const total = positive + negative + neutral + mixed;
  const scores = {
    Positive: positive / total,
    Negative: negative / total,
    Neutral: neutral / total,
    Mixed: mixed / total,
  };
  const [largest] = Object.entries(scores).reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  return { Sentiment: largest.toUpperCase(), SentimentScore: scores };
}

/** The probabilities that a bare score implies. */
function spread(score: number): Probabilities {
  if (score === 0) return { positive: 0, negative: 0, neutral: 1 };
  return { positive: (1 + score) / 2, negative: (1 - score) / 2, neutral: 0 };
}

/** From 0, where the parts agree, to 1, where strong praise and strong blame are in balance. */
function conflictOf(parts: { score: number }[]): number {
  const praise = parts.reduce((sum, { score }) => sum + Math.max(0, score), 0);
  const blame = parts.reduce((sum, { score }) => sum + Math.max(0, -score), 0);
  return Math.min(praise, blame) / Math.max(praise, blame, 1);
}

/** One entity for each thing that is judged, with a mention for each place where it is. */
export function entitiesOf(text: string, aspects: Aspect[]): object[] {
  const entities = new Map<string, Map<number, Aspect[]>>();
  for (const aspect of aspects) {
    const name = text.slice(aspect.start, aspect.end).toLowerCase();
    const mentions = entities.get(name) ?? new Map<number, Aspect[]>();
    entities.set(name, mentions.set(aspect.start, [...(mentions.get(aspect.start) ?? []), aspect]));
  }
  return [...entities.values()].map((mentions) => ({
    DescriptiveMentionIndex: [0],
    Mentions: [...mentions.values()].map((opinions) => mentionOf(text, opinions)),
  }));
}

function mentionOf(text: string, opinions: Aspect[]): object {
  const [{ start, end }] = opinions;
  const scores = opinions.map(({ score }) => score);
  const score = scores.reduce((sum, each) => sum + each) / scores.length;
  const isMixed = Math.min(...scores) < 0 && Math.max(...scores) > 0;
  const codePointsBefore = (index: number) => [...text.slice(0, index)].length;
  return {
    Text: text.slice(start, end),
    // Mentions are neither typed nor rated, and are grouped only where their words are the same.
    Type: "OTHER",
    Score: 1,
    GroupScore: 1,
    BeginOffset: codePointsBefore(start),
    EndOffset: codePointsBefore(end),
    MentionSentiment: weigh(spread(score), opinions, isMixed),
  };
}
