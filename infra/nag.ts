import { Validations } from "aws-cdk-lib";
import type { IConstruct } from "constructs";

/** Tells cdk-nag, where an app uses it, why `scope` departs from some of its AWS Solutions rules. */
export function acknowledge(scope: IConstruct, reasonsByRule: Record<string, string>): void {
  for (const [rule, reason] of Object.entries(reasonsByRule)) {
    Validations.of(scope).acknowledge({ id: `AwsSolutions-${rule}`, reason });
  }
}
