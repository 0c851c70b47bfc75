import { PROFILE_DOCUMENTS } from "../../core/assessment/profile.ts";
import { type Assessment, assessSample } from "../../core/assessment/suitability.ts";
import { InputError } from "../../core/errors.ts";
import type { Model } from "../../core/model.ts";
import { seededRandom } from "../../core/random.ts";
import type { Document } from "../corpus/document.ts";

export const ASSESSMENT_FIELDS = ["id", "title", "domain", "parentId"] as const;

/** Past these, a thread counts as shallower than it is, which changes no verdict. */
const MOST_REPLIES_KEPT = 500_000;
const MOST_DEPTH = 100;

/** Takes an even sample from all of a stream of documents, and judges how well a model suits them. */
export class Assessor {
  private documents = 0;
  private readonly sample: Document[] = [];
  private readonly parents = new Map<string, string>();
  private readonly random = seededRandom(1);

  add(document: Document): void {
    if (document.parentId && this.parents.size < MOST_REPLIES_KEPT) this.parents.set(document.id, document.parentId);
    // Reservoir sampling.
    const place =
      this.documents++ < PROFILE_DOCUMENTS ? this.sample.length : Math.floor(this.random() * this.documents);
    // A copy, since a text that was cut from a larger string keeps all of that in memory.
    if (place < PROFILE_DOCUMENTS) this.sample[place] = structuredClone(document);
  }

  assess(model: Model): Assessment & { documents: number } {
    if (this.documents === 0) throw new InputError("The input has no text to assess.");
    const sample = this.sample.map((document) => ({ ...document, threadDepth: this.depthOf(document) }));
    return { ...assessSample(model, sample), documents: this.documents };
  }

  private depthOf({ parentId }: Document): number {
    let depth = 1;
    for (let parent = parentId; parent && depth < MOST_DEPTH; parent = this.parents.get(parent)) depth++;
    return depth;
  }
}
