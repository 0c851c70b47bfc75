/** One table of docs/benchmarks.md. */
export interface Table {
  title: string;
  /** The data, the peers, and how the figures were taken. */
  method: string;
  /** The heading, then the figures. */
  rows: string[][];
}

export interface Context {
  /** The path of a file in the data folder. */
  data(name: string): string;
  /** A path in a folder that lasts as long as this run. */
  scratch(name: string): string;
}

export type Suite = (context: Context) => Promise<Table[]>;
