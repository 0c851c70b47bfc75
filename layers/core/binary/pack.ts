import { InputError } from "../errors.ts";

/** Names a stored format. Raise `version` whenever older code could misread what newer code writes. */
export interface Format {
  name: string;
  version: number;
}

const ARRAY_TYPES = {
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};
type ArrayType = keyof typeof ARRAY_TYPES;
type ArrayReference = { $array: ArrayType; offset: number; length: number };

const MAGIC = 0x4b52504f; // "OPRK"
const PREAMBLE_BYTES = 8;
const ALIGNMENT = 8;

const aligned = (size: number) => Math.ceil(size / ALIGNMENT) * ALIGNMENT;

/**
 * Serialises JSON that may hold typed arrays anywhere within it: the magic number, the length of a JSON header,
 * the header, then each array's little-endian bytes. Keep users' strings out of the keys.
 */
export function pack(format: Format, value: unknown): Uint8Array {
  const arrays: { bytes: Uint8Array; offset: number }[] = [];
  let bodySize = 0;
  const json = JSON.stringify({ ...format, value }, function (this: Record<string, unknown>, key, converted) {
    // `converted` has been through toJSON, which a Buffer has.
    const item = this[key];
    if (!ArrayBuffer.isView(item)) return converted;
    const array = item as Uint8Array;
    const offset = bodySize;
    arrays.push({ bytes: new Uint8Array(array.buffer, array.byteOffset, array.byteLength), offset });
    bodySize += aligned(array.byteLength);
    return { $array: array[Symbol.toStringTag], offset, length: array.length } satisfies ArrayReference;
  });
  const header = new TextEncoder().encode(json);
  const bodyStart = aligned(PREAMBLE_BYTES + header.length);
  const packed = new Uint8Array(bodyStart + bodySize);
  new Uint32Array(packed.buffer, 0, 2).set([MAGIC, header.length]);
  packed.set(header, PREAMBLE_BYTES);
  for (const { bytes, offset } of arrays) packed.set(bytes, bodyStart + offset);
  return packed;
}

/** The inverse of `pack`. The arrays are views of `packed`, not copies. */
export function unpack<Value>(format: Format, packed: Uint8Array): Value {
  const bytes = packed.byteOffset % ALIGNMENT === 0 ? packed : new Uint8Array(packed);
  const stored = readStored(bytes);
  if (stored?.name !== format.name)
    throw new InputError(`This is not an opinionrank ${format.name}, or it is damaged.`);
  if (stored.version !== format.version) {
    throw new InputError(
      `This ${format.name} has format version ${stored.version}, and this opinionrank reads version ${format.version}. Upgrade opinionrank.`,
    );
  }
  return stored.value as Value;
}

function readStored(bytes: Uint8Array): (Format & { value: unknown }) | undefined {
  try {
    const [magic, headerSize] = new Uint32Array(bytes.buffer, bytes.byteOffset, 2);
    if (magic !== MAGIC) return undefined;
    const bodyStart = aligned(PREAMBLE_BYTES + headerSize);
    const header = new TextDecoder().decode(bytes.subarray(PREAMBLE_BYTES, PREAMBLE_BYTES + headerSize));
    return JSON.parse(header, (_key, item) => {
      if (item?.$array === undefined) return item;
      const { $array, offset, length }: ArrayReference = item;
      const array = new ARRAY_TYPES[$array](bytes.buffer as ArrayBuffer, bytes.byteOffset + bodyStart + offset, length);
      if (bodyStart + offset + array.byteLength > bytes.length) throw new RangeError("Truncated");
      return array;
    });
  } catch {
    return undefined;
  }
}
