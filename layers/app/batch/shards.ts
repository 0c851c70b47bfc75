import type { Row } from "../corpus/document.ts";
import type { Workspace } from "../training/workspace.ts";

export interface Shard {
  name: string;
  rows: number;
}

/** Scoring this much takes several seconds, against which a task's fixed costs are small. */
const SHARD_BYTES = 32_000_000;
const BATCH_BYTES = 1_000_000;
const NEWLINE = 10;

/** Stores rows as lines of JSON. The cuts depend on the rows alone, so two tries write the same shards. */
export class ShardWriter {
  private readonly shards: Shard[] = [];
  private buffer = Buffer.allocUnsafe(SHARD_BYTES);
  private length = 0;
  private rows = 0;
  private writing?: Promise<void>;

  constructor(
    private readonly workspace: Workspace,
    private readonly input: number,
  ) {}

  async add(rows: Row[]): Promise<void> {
    for (const row of rows) {
      const line = encodeRow(row);
      const mostBytes = 3 * line.length + 1;
      if (this.length + mostBytes > this.buffer.length) await this.flush();
      if (mostBytes > this.buffer.length) this.buffer = Buffer.allocUnsafe(mostBytes);
      this.length += this.buffer.write(line, this.length);
      this.buffer[this.length++] = NEWLINE;
      this.rows++;
    }
  }

  async close(): Promise<Shard[]> {
    await this.flush();
    await this.writing;
    return this.shards;
  }

  /** Reading goes on while a shard's copy uploads. A failure surfaces at the next flush, or at the close. */
  private async flush(): Promise<void> {
    if (this.rows === 0) return;
    await this.writing;
    const name = `rows/${this.input}-${this.shards.length}`;
    this.writing = this.workspace.put(name, this.buffer.subarray(0, this.length));
    this.writing.catch(() => {});
    this.shards.push({ name, rows: this.rows });
    this.length = this.rows = 0;
  }
}

export async function* readShard(workspace: Workspace, { name }: Shard): AsyncIterable<Row[]> {
  const { buffer, byteOffset, length } = await workspace.get<Uint8Array>(name);
  const bytes = Buffer.from(buffer, byteOffset, length);
  for (let start = 0; start < length; ) {
    const rows: Row[] = [];
    for (const batchEnd = Math.min(length, start + BATCH_BYTES); start < batchEnd; ) {
      const end = bytes.indexOf(NEWLINE, start);
      rows.push(decodeRow(bytes.toString("utf8", start, end)));
      start = end + 1;
    }
    yield rows;
  }
}

/** The text is most of a row, and is usually among its columns as well, so it is stored once. */
function encodeRow(row: Row): string {
  const { raw, record = {} } = row;
  const textColumn = raw && Object.keys(record).find((name) => record[name] === raw.text);
  return JSON.stringify(textColumn === undefined ? row : { ...row, raw: { ...raw, text: undefined }, textColumn });
}

function decodeRow(line: string): Row {
  const row = JSON.parse(line);
  if (row.textColumn !== undefined) row.raw.text = row.record[row.textColumn];
  return row;
}
