import { JsonPath, type StateMachine } from "aws-cdk-lib/aws-stepfunctions";
import type { Construct } from "constructs";
import type { Foundation } from "./foundation.ts";
import { LARGE_MEGABYTES } from "./functions.ts";
import { Workflow } from "./workflow.ts";

export class Training extends Workflow {
  readonly machine: StateMachine;

  constructor(scope: Construct, id: string, foundation: Foundation) {
    super(scope, id, foundation, "train");
    const { storage, userData } = foundation;
    const learner = this.createFunction("Learner", LARGE_MEGABYTES);

    userData.grantRead(this.worker);
    storage.grantRead(this.worker, ["runs/", "models/", "crawl/corpora/"]);
    storage.grantWrite(this.worker, ["runs/"]);
    storage.grantRead(learner, ["runs/", "models/"]);
    storage.grantWrite(learner, ["runs/", "models/"]);

    this.machine = this.createMachine(
      this.step("begin", this.worker, { replaces: JsonPath.stringAt("$.replaces") })
        .next(this.forEach("ingest", "$.begin.output.inputs"))
        .next(this.step("plan"))
        .next(this.forEach("parse", "$.plan.output.shards"))
        .next(this.forEach("reduce", "$.plan.output.partitions", learner))
        .next(this.loop("rank", learner))
        .next(this.loop("fit", learner))
        .next(this.step("publish", learner)),
    );
  }
}
