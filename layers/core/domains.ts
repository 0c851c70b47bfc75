import { InputError } from "./errors.ts";
import { MAX_DOMAINS, NO_DOMAIN } from "./polarity/classes.ts";
import { formatCount } from "./wording.ts";

const NAMES_SHOWN = 30;
const MAX_NAME_LENGTH = 200;
const ADVICE =
  "A domain is a broad kind of thing, such as books or hotels: name another column as the domain, or remove this one.";

/** Domain names match whatever their case and outer spaces. */
export const domainKey = (name: string) => name.trim().toLowerCase();

/** A model's domains, numbered from 1. */
export class Domains {
  private readonly numbers: Map<string, number>;

  constructor(readonly names: string[]) {
    this.numbers = new Map(names.map((name, index) => [domainKey(name), index + 1]));
  }

  /** NO_DOMAIN where the name is absent or unknown. */
  numberOf(name: string | undefined): number {
    return name === undefined ? NO_DOMAIN : (this.numbers.get(domainKey(name)) ?? NO_DOMAIN);
  }

  /** For a name that the user asked for, which must be known. */
  require(name: string): number {
    const number = this.numberOf(name);
    if (number !== NO_DOMAIN) return number;
    const known = this.names.slice(0, NAMES_SHOWN).join(", ") + (this.names.length > NAMES_SHOWN ? ", …" : "");
    throw new InputError(
      `The model has no domain "${name}": ${known ? `its domains are ${known}` : "it was trained without domains"}.`,
    );
  }

  nameOf(number: number): string | undefined {
    return this.names[number - 1];
  }
}

/** Gathers a corpus's domains, with one spelling for each. */
export class DomainNames {
  private readonly spellings = new Map<string, string>();

  /** Gives the name's key, or undefined for a blank name. */
  add(typed: string | undefined): string | undefined {
    const name = typed?.trim();
    if (!name) return undefined;
    const key = domainKey(name);
    const known = this.spellings.get(key);
    if (known !== undefined && known <= name) return key;
    if (name.length > MAX_NAME_LENGTH)
      throw new InputError(`A domain's name may have at most ${MAX_NAME_LENGTH} characters. ${ADVICE}`);
    this.spellings.set(key, name);
    if (this.spellings.size > MAX_DOMAINS)
      throw new InputError(`A model may have at most ${formatCount(MAX_DOMAINS)} domains. ${ADVICE}`);
    return key;
  }

  sorted(): string[] {
    return [...this.spellings.values()].sort();
  }
}
