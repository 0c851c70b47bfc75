import type { Row } from "../corpus/document.ts";
import type { Workspace } from "../training/workspace.ts";

export interface Shard {
  name: string;
  rows: number;
}

/** Of a shard's JSON. Scoring it takes several seconds, against which a task's fixed costs are small. */
const SHARD_CHARACTERS = 32_000_000;
const BATCH_BYTES = 1_000_000;

/** Stores rows as lines of JSON. The cuts depend on the rows alone, so two tries write the same shards. */
export class ShardWriter {
  private readonly shards: Shard[] = [];
  private lines: string[] = [];
  private characters = 0;
  private writing?: Promise<void>;

  constructor(
    private readonly workspace: Workspace,
    private readonly input: number,
  ) {}

  async add(rows: Row[]): Promise<void> {
    for (const row of rows) {
      const line = JSON.stringify(row);
      this.lines.push(line);
      this.characters += line.length;
      if (this.characters >= SHARD_CHARACTERS) await this.flush();
    }
  }

  async close(): Promise<Shard[]> {
    if (this.lines.length > 0) await this.flush();
    await this.writing;
    return this.shards;
  }

  /** Reading goes on while a shard uploads. A failure surfaces at the next flush, or at the close. */
  private async flush(): Promise<void> {
    const name = `rows/${this.input}-${this.shards.length}`;
    const bytes = Buffer.from(this.lines.join("\n"));
    this.shards.push({ name, rows: this.lines.length });
    this.lines = [];
    this.characters = 0;
    await this.writing;
    this.writing = this.workspace.put(name, bytes);
    this.writing.catch(() => {});
  }
}

export async function* readShard(workspace: Workspace, { name }: Shard): AsyncIterable<Row[]> {
  const { buffer, byteOffset, length } = await workspace.get<Uint8Array>(name);
  const bytes = Buffer.from(buffer, byteOffset, length);
  for (let start = 0; start < length; ) {
    const rows: Row[] = [];
    for (const batchEnd = Math.min(length, start + BATCH_BYTES); start < batchEnd; ) {
      const end = bytes.indexOf("\n", start) + 1 || length;
      rows.push(JSON.parse(bytes.toString("utf8", start, end)));
      start = end;
    }
    yield rows;
  }
}
