import { CfnOutput, Stack } from "aws-cdk-lib";
import { Construct } from "constructs";
import { outputKey, type StackOutputs } from "../layers/storage/aws/outputs.ts";
import packageJson from "../package.json" with { type: "json" };
import { Alarms } from "./alarms.ts";
import { Api } from "./api.ts";
import { Crawling } from "./crawling.ts";
import type { Foundation } from "./foundation.ts";
import { Functions } from "./functions.ts";
import type { OpinionrankProps } from "./props.ts";
import { Scoring } from "./scoring.ts";
import { Storage } from "./storage.ts";
import { Training } from "./training.ts";
import { UserData } from "./user-data.ts";

export type { OpinionrankProps };

/** All of opinionrank on AWS. A stack holds one, and `--stack` takes that stack's name. */
export class Opinionrank extends Construct {
  readonly storage: Storage;
  readonly alarms: Alarms;
  readonly api: Api;

  constructor(scope: Construct, id: string, props: OpinionrankProps = {}) {
    super(scope, id);
    checkCounts(props);
    const storage = new Storage(this, "Storage", props);
    const foundation: Foundation = {
      ...props,
      storage,
      userData: new UserData(storage.bucket, props),
      functions: new Functions(this, "Functions", { ...props, storage }),
      alarms: new Alarms(this, "Alarms", props),
    };
    this.storage = storage;
    this.alarms = foundation.alarms;
    this.api = new Api(this, "Api", foundation);
    const training = new Training(this, "Training", foundation).machine;

    this.addOutputs({
      version: packageJson.version,
      bucket: storage.bucket.bucketName,
      table: storage.table.tableName,
      trainingMachine: training.stateMachineArn,
      scoringMachine: new Scoring(this, "Scoring", foundation).machine.stateMachineArn,
      crawlingMachine: new Crawling(this, "Crawling", foundation, training).machine.stateMachineArn,
      apiUrl: this.api.restApi.url,
      access: Stack.of(this).toJsonString({ read: foundation.userData.read, write: foundation.userData.write }),
    });
  }

  private addOutputs(outputs: StackOutputs): void {
    for (const [name, value] of Object.entries(outputs)) {
      const key = outputKey(name as keyof StackOutputs);
      new CfnOutput(this, key, { key, value });
    }
  }
}

/** A concurrency of zero, for one, would mean ten thousand functions at once. */
function checkCounts({ concurrency, requestsPerSecond, keepIntermediatesDays, keepLogsDays }: OpinionrankProps): void {
  for (const [name, count] of Object.entries({ concurrency, requestsPerSecond, keepIntermediatesDays, keepLogsDays })) {
    if (count !== undefined && !(Number.isInteger(count) && count > 0)) {
      throw new Error(`${name} must be a whole number, 1 or more.`);
    }
  }
}
