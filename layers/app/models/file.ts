import { createHash } from "node:crypto";
import { pack, unpack } from "../../core/binary/pack.ts";
import { InputError } from "../../core/errors.ts";
import { MODEL_FORMAT, type ModelData } from "../../core/model-file.ts";

const CHECKSUM_BYTES = 32;

const sha256 = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest();

/** A model's file is its packed data and then that data's SHA-256. */
export function encodeModel(data: ModelData): Uint8Array {
  const packed = pack(MODEL_FORMAT, data);
  return Buffer.concat([packed, sha256(packed)]);
}

export function checksumOf(file: Uint8Array): string {
  return Buffer.from(file.subarray(-CHECKSUM_BYTES)).toString("hex");
}

export function decodeModel(file: Uint8Array): ModelData {
  const packed = file.subarray(0, -CHECKSUM_BYTES);
  const data = unpack<ModelData>(MODEL_FORMAT, packed);
  if (sha256(packed).toString("hex") !== checksumOf(file)) {
    throw new InputError("This model is damaged: its checksum does not match. Train it or import it again.");
  }
  return data;
}
