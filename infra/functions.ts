import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { AssetHashType, DockerImage, type Duration, RemovalPolicy, Stack } from "aws-cdk-lib";
import { Role, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import * as lambda from "aws-cdk-lib/aws-lambda";
import { LogGroup, RetentionDays } from "aws-cdk-lib/aws-logs";
import { Construct } from "constructs";
import { copyLayer, DIST } from "./layer.ts";
import { acknowledge } from "./nag.ts";
import type { OpinionrankProps } from "./props.ts";
import type { Storage } from "./storage.ts";

const RUNTIME = lambda.Runtime.NODEJS_24_X;
const ARCHITECTURE = lambda.Architecture.ARM_64;

/** Lambda gives one whole core at this size, and the code uses no second one. */
export const ONE_CORE_MEGABYTES = 1769;
/** The most that every new account allows. */
export const LARGE_MEGABYTES = 3008;

export interface FunctionOptions {
  /** The name of a file in functions/. */
  handler: string;
  memorySize: number;
  timeout: Duration;
}

/** The layer, and the functions that run on it. */
export class Functions extends Construct {
  private readonly layer?: lambda.LayerVersion;

  constructor(
    scope: Construct,
    id: string,
    private readonly props: OpinionrankProps & { storage: Storage },
  ) {
    super(scope, id);
    if (props.inlineLayer) return;
    this.layer = new lambda.LayerVersion(this, "Layer", {
      description: "The opinionrank library and its weights",
      code: assembled("layer", (folder) => copyLayer(join(folder, "nodejs"))),
      compatibleRuntimes: [RUNTIME],
      compatibleArchitectures: [ARCHITECTURE],
    });
  }

  /** A function whose role allows nothing yet but writing its own log. */
  create(parent: Construct, id: string, { handler, ...size }: FunctionOptions): lambda.Function {
    const { storage, inlineLayer, keepLogsDays = RetentionDays.ONE_MONTH } = this.props;
    if (!(keepLogsDays in RetentionDays)) throw new Error(`CloudWatch cannot keep logs for ${keepLogsDays} days.`);
    const scope = new Construct(parent, id);
    const logGroup = new LogGroup(scope, "Log", { retention: keepLogsDays, removalPolicy: RemovalPolicy.DESTROY });
    const role = new Role(scope, "Role", { assumedBy: new ServicePrincipal("lambda.amazonaws.com") });
    logGroup.grantWrite(role);
    acknowledge(role, { IAM5: "Each wildcard stands for the objects below one named folder." });

    const fn = new lambda.Function(scope, "Function", {
      ...size,
      runtime: RUNTIME,
      architecture: ARCHITECTURE,
      handler: `${handler}.handler`,
      code: assembled(`functions/${handler}.mjs`, (folder) => {
        copyFileSync(join(DIST, `lambda/functions/${handler}.mjs`), join(folder, `${handler}.mjs`));
        if (inlineLayer) copyLayer(folder);
      }),
      layers: this.layer && [this.layer],
      role,
      logGroup,
      loggingFormat: lambda.LoggingFormat.JSON,
      environment: {
        OPINIONRANK_BUCKET: storage.bucket.bucketName,
        OPINIONRANK_TABLE: storage.table.tableName,
        POWERTOOLS_SERVICE_NAME: Stack.of(this).stackName,
      },
    });
    acknowledge(fn, {
      L1: "Node 24 is the long-term release, and a model's bytes are only repeatable on one runtime.",
    });
    return fn;
  }
}

/** An asset that `fill` puts together from built files. CDK insists on an image, but never starts it. */
function assembled(name: string, fill: (folder: string) => void): lambda.Code {
  const tryBundle = (folder: string) => {
    fill(folder);
    return true;
  };
  return lambda.Code.fromAsset(join(DIST, "lambda"), {
    assetHashType: AssetHashType.OUTPUT,
    // CDK takes two assets with equal options for one, so the name must be among them.
    bundling: { image: DockerImage.fromRegistry("unused"), command: [name], local: { tryBundle } },
  });
}
