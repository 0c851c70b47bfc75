import { InputError, NotFoundError } from "../../core/errors.ts";
import type { Ports } from "../../storage/ports.ts";
import { isGeneral, type LoadedModel, loadGeneral, loadVersion } from "../models/load.ts";
import { Registry } from "../models/registry.ts";
import { MAX_LOADED_MODELS } from "./limits.ts";

export interface ModelCacheOptions {
  /** The model for requests that name none. Without it, the bundled general model. */
  defaultModel?: string;
  /** How long a name is trusted to mean the same version. */
  recheckSeconds: number;
  onError(error: unknown): void;
}

/** The models that were used last. A version is immutable, and enters only when it is whole and checked. */
export class ModelCache {
  private readonly registry: Registry;
  /** By the reference that was asked for, least recently used first. */
  private readonly entries = new Map<string, { loaded: LoadedModel; checkedAt: number }>();
  private readonly checks = new Map<string, Promise<LoadedModel>>();

  constructor(
    store: Pick<Ports, "objects" | "records">,
    private readonly options: ModelCacheOptions,
  ) {
    this.registry = new Registry(store);
  }

  get defaultModel(): string | undefined {
    return this.options.defaultModel;
  }

  async get(asked?: string | null): Promise<LoadedModel> {
    const reference = asked ?? this.options.defaultModel;
    if (isGeneral(reference)) return loadGeneral();
    const entry = this.entries.get(reference);
    // The wall clock, which runs on while Lambda has the process frozen.
    if (entry && Math.abs(Date.now() - entry.checkedAt) < this.options.recheckSeconds * 1000) {
      return this.keep(reference, entry.loaded, entry.checkedAt);
    }
    const check =
      this.checks.get(reference) ?? this.check(reference, entry?.loaded).finally(() => this.checks.delete(reference));
    this.checks.set(reference, check);
    return check;
  }

  private async check(reference: string, known: LoadedModel | undefined): Promise<LoadedModel> {
    const checkedAt = Date.now();
    try {
      const stored = await this.registry.resolve(reference);
      const isKnown = known?.version === stored.version && known.checksum === stored.checksum;
      return this.keep(reference, isKnown ? known : await loadVersion(this.registry, stored), checkedAt);
    } catch (error) {
      if (error instanceof NotFoundError) {
        this.entries.delete(reference);
        throw error;
      }
      // A damaged file is an InputError to the command's user, but no fault of the API's caller.
      if (!known) throw error instanceof InputError ? new Error(error.message) : error;
      // A store that fails, or a new version that is damaged, need not stop a model that works.
      this.options.onError(error);
      return this.keep(reference, known, checkedAt);
    }
  }

  private keep(reference: string, loaded: LoadedModel, checkedAt: number): LoadedModel {
    this.entries.delete(reference);
    this.entries.set(reference, { loaded, checkedAt });
    if (this.entries.size > MAX_LOADED_MODELS) this.entries.delete(this.entries.keys().next().value as string);
    return loaded;
  }
}
