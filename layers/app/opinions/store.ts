import { createHash } from "node:crypto";
import { NotFoundError } from "../../core/errors.ts";
import { type OpinionModel, packOpinionModel, unpackOpinionModel } from "../../core/opinion-types/model.ts";
import type { Ports } from "../../storage/ports.ts";
import { GENERAL } from "../models/registry.ts";
import { StoredValues } from "../stored.ts";

export interface OpinionModelVersion {
  model: string;
  version: number;
  /** The key of the model's file. */
  object: string;
}

const PARTITION = "opinion-models";
const FORMAT = { name: "opinion-type model entry", version: 1 };

/** By their object's key, which is a checksum; the least recently used first. */
const recentModels = new Map<string, OpinionModel>();
const MAX_RECENT_MODELS = 8;

/** Users' opinion-type models, as immutable versions. Their names are apart from those of sentiment models. */
export class OpinionModelStore {
  private readonly versions: StoredValues<OpinionModelVersion>;

  constructor(private readonly ports: Pick<Ports, "objects" | "records">) {
    this.versions = new StoredValues(ports.records, FORMAT);
  }

  async add(name: string, model: OpinionModel): Promise<OpinionModelVersion> {
    const bytes = packOpinionModel(model);
    const object = `${PARTITION}/${createHash("sha256").update(bytes).digest("hex")}`;
    await this.ports.objects.put(object, bytes);
    for (;;) {
      const latest = (await this.versions.query(PARTITION)).findLast((entry) => entry.model === name);
      const added = { model: name, version: (latest?.version ?? 0) + 1, object };
      const sort = `${name}@${String(added.version).padStart(9, "0")}`;
      if (await this.versions.create({ partition: PARTITION, sort }, added)) return added;
    }
  }

  /** The version that NAME@VERSION names, or NAME's latest. Nothing for the name of the bundled models. */
  async load(reference: string): Promise<{ reference: string; model: OpinionModel } | undefined> {
    if (reference === GENERAL) return undefined;
    const found = await this.resolve(reference);
    const model = recentModels.get(found.object) ?? (await this.read(found));
    recentModels.delete(found.object);
    recentModels.set(found.object, model);
    if (recentModels.size > MAX_RECENT_MODELS) recentModels.delete([...recentModels.keys()][0]);
    return { reference: `${found.model}@${found.version}`, model };
  }

  private async resolve(reference: string): Promise<OpinionModelVersion> {
    const all = await this.versions.query(PARTITION);
    const found = all.findLast(({ model, version }) => reference === model || reference === `${model}@${version}`);
    if (found) return found;
    const latest = new Map(all.map(({ model, version }) => [model, `${model}@${version}`]));
    const advice =
      all.length > 0
        ? `the latest are ${[...latest.values()].join(", ")}`
        : 'make one with "opinionrank opinions train"';
    throw new NotFoundError(`There is no opinion-type model "${reference}": ${advice}.`);
  }

  private async read({ model, version, object }: OpinionModelVersion): Promise<OpinionModel> {
    const bytes = await this.ports.objects.get(object);
    if (!bytes) throw new Error(`The file of ${model}@${version} is missing from the store.`);
    return unpackOpinionModel(bytes);
  }
}
