import { type Guess, type Metrics, Scorecard } from "../../core/assessment/scorecard.ts";
import { DomainNames, domainKey } from "../../core/domains.ts";
import { InputError } from "../../core/errors.ts";
import type { LabelledDocument } from "./truth.ts";

export interface Mistake {
  id: string;
  /** Its start, where it is long. */
  text: string;
  label: string;
  predicted: string;
  score: number;
}

/** How one method, or one other tool, did. */
export interface MethodEvaluation extends Metrics {
  method: string;
  /** Documents that got no prediction. They are in none of the figures. */
  unsupported: number;
  domains: Record<string, Metrics>;
  /** The most confident first. */
  mistakes: Mistake[];
}

const MISTAKES_KEPT = 10;
const QUOTE_LENGTH = 300;

export class MethodTally {
  private readonly overall = new Scorecard();
  private readonly domainNames = new DomainNames();
  private readonly byDomain = new Map<string, Scorecard>();
  private readonly mistakes: Mistake[] = [];
  private unsupported = 0;

  constructor(readonly method: string) {}

  add({ id, text, label, domain }: LabelledDocument, guess: Guess): void {
    if (guess.label === "unsupported") {
      this.unsupported++;
      return;
    }
    this.overall.add(label, guess);
    const key = this.domainNames.add(domain);
    if (key !== undefined) {
      if (!this.byDomain.has(key)) this.byDomain.set(key, new Scorecard());
      this.byDomain.get(key)?.add(label, guess);
    }
    if (guess.label === label) return;
    const place = this.mistakes.findLastIndex(({ score }) => Math.abs(score) >= Math.abs(guess.score)) + 1;
    this.mistakes.splice(place, 0, {
      id,
      text: text.slice(0, QUOTE_LENGTH),
      label,
      predicted: guess.label,
      score: guess.score,
    });
    this.mistakes.splice(MISTAKES_KEPT);
  }

  finish(): MethodEvaluation {
    const { method, unsupported, mistakes } = this;
    const metrics = this.overall.metrics();
    if (metrics.documents === 0)
      throw new InputError("No labelled row got a prediction: each is empty or not English.");
    const domains = this.domainNames.sorted().map((name) => [name, this.byDomain.get(domainKey(name))?.metrics()]);
    return { method, ...metrics, unsupported, domains: Object.fromEntries(domains), mistakes };
  }
}
