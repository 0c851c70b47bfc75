import type { StateMachine } from "aws-cdk-lib/aws-stepfunctions";
import type { Construct } from "constructs";
import type { Foundation } from "./foundation.ts";
import { Workflow } from "./workflow.ts";

export class Scoring extends Workflow {
  readonly machine: StateMachine;

  constructor(scope: Construct, id: string, foundation: Foundation) {
    super(scope, id, foundation, "score");
    const { storage, userData } = foundation;
    userData.grantRead(this.worker);
    userData.grantWrite(this.worker);
    storage.grantRead(this.worker, ["runs/", "models/"]);
    storage.grantOnObjects(this.worker, ["s3:PutObject", "s3:DeleteObject"], ["runs/"]);

    this.machine = this.createMachine(
      this.step("begin")
        .next(this.forEach("split", "$.begin.output.inputs"))
        .next(this.step("plan"))
        .next(this.forEach("score", "$.plan.output.shards"))
        .next(this.step("join"))
        .next(this.step("clear")),
    );
  }
}
