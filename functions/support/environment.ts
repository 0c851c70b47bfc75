import { awsPorts } from "../../layers/storage/aws/index.ts";

export function required(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`The environment variable ${name} is not set.`);
  return value;
}

export const ports = awsPorts({ bucket: required("OPINIONRANK_BUCKET"), table: required("OPINIONRANK_TABLE") });
