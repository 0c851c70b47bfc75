/** What a stack tells the command about itself. Each is a CloudFormation output. */
export interface StackOutputs {
  /** The version of opinionrank that the functions run. */
  version: string;
  bucket: string;
  table: string;
  trainingMachine: string;
  scoringMachine: string;
  crawlingMachine: string;
  apiUrl: string;
  /** JSON: the `s3://` folders that the functions may `read` and `write`. */
  access: string;
}

const PREFIX = "Opinionrank";

/** The prefix keeps these apart from the outputs of a user's own stack. */
export function outputKey(name: keyof StackOutputs): string {
  return PREFIX + name[0].toUpperCase() + name.slice(1);
}

export function outputName(key: string): string | undefined {
  return key.startsWith(PREFIX) ? key[PREFIX.length]?.toLowerCase() + key.slice(PREFIX.length + 1) : undefined;
}
