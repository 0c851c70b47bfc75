import type { ScorableDocument } from "../result.ts";
import { hashDocument, PLACES } from "../text-hash.ts";

/** A model's memory of what it was trained on: the places of all such texts from `from` up to `below`, in order. */
export interface Fingerprint {
  from: number;
  below: number;
  places: Uint32Array;
}

/** Short texts such as "Great!" turn up in any two corpora. */
const FEWEST_FOUND = 5;

/** Estimates the share of some documents that a model was trained on, from those that its fingerprint covers. */
export class Overlap {
  private readonly trained: Set<number>;
  private checked = 0;
  private found = 0;

  constructor(private readonly fingerprint: Fingerprint) {
    this.trained = new Set(fingerprint.places);
  }

  add({ text, title }: ScorableDocument): void {
    const { place } = hashDocument(text, title);
    if (place < this.fingerprint.from || place >= this.fingerprint.below) return;
    this.checked++;
    this.found += Number(this.trained.has(place));
  }

  get share(): number {
    if (this.found < FEWEST_FOUND) return 0;
    // The places before the fingerprint's are those that were held out.
    return (this.found / (this.checked || 1)) * (1 - this.fingerprint.from / PLACES);
  }
}
