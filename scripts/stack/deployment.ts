import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { CloudFormationClient, ListStackResourcesCommand } from "@aws-sdk/client-cloudformation";
import { outputName, type StackOutputs } from "../../layers/storage/aws/outputs.ts";
import { ACCOUNT, clientSettingsFor, type Environment, REGION } from "./environment.ts";

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));

// biome-ignore lint/suspicious/noExplicitAny: a template has no fixed shape.
type Json = any;

/** Deploys the built app with the real CDK command. `folder` takes the synthesized template and its assets. */
export async function deploy(name: string, context: object, environment: Environment, folder: string) {
  const cdk = (...args: string[]) =>
    promisify(execFile)(process.execPath, [join(PROJECT, "node_modules/aws-cdk/bin/cdk"), ...args], {
      cwd: args[0] === "deploy" ? PROJECT : folder,
      env: { PATH: process.env.PATH, CDK_HOME: folder, ...environment },
    });
  const settings = Object.entries({ name, ...context }).flatMap(([key, value]) => ["-c", `${key}=${value}`]);
  const outputsFile = join(folder, "outputs.json");

  await cdk("bootstrap", `aws://${ACCOUNT}/${REGION}`, "--no-notices");
  // moto cannot run a change set of this stack.
  const direct = ["--method", "direct", "--require-approval", "never"];
  await cdk("deploy", ...direct, "--output", folder, "--outputs-file", outputsFile, ...settings);

  const client = new CloudFormationClient(clientSettingsFor(environment));
  const { StackResourceSummaries = [] } = await client.send(new ListStackResourcesCommand({ StackName: name }));
  const physicalIds = new Map(StackResourceSummaries.map((item) => [item.LogicalResourceId, item.PhysicalResourceId]));
  const outputs = Object.entries(readJson(outputsFile)[name]).map(([key, value]) => [outputName(key), value]);
  return new Deployment(name, folder, Object.fromEntries(outputs), physicalIds as Map<string, string>);
}

/** A deployed template, for the parts that moto does not run itself. */
export class Deployment {
  private readonly resources: Record<string, Json>;

  constructor(
    readonly name: string,
    readonly folder: string,
    readonly outputs: StackOutputs,
    private readonly physicalIds: Map<string, string>,
  ) {
    this.resources = readJson(join(folder, `${name}.template.json`)).Resources;
  }

  /** The logical ids of the resources of one type, such as "AWS::Lambda::Function". */
  idsOf(type: string): string[] {
    return Object.keys(this.resources).filter((id) => this.resources[id].Type === type);
  }

  /** A resource's properties, with its references filled in. */
  properties(id: string): Json {
    return this.resolve(this.resources[id].Properties);
  }

  logicalIdOf(physicalId: string): string {
    const [id] = [...this.physicalIds].find(([, candidate]) => candidate === physicalId) ?? [];
    if (!id) throw new Error(`The stack has no resource ${physicalId}.`);
    return id;
  }

  layerOf(functionId: string): string | undefined {
    return this.resources[functionId].Properties.Layers?.[0].Ref;
  }

  get apiStage(): string {
    return this.properties(this.idsOf("AWS::ApiGateway::Stage")[0]).StageName;
  }

  assetOf(id: string): string {
    return join(this.folder, this.resources[id].Metadata["aws:asset:path"]);
  }

  arnOf(id: string): string {
    const physicalId = this.physicalIds.get(id) ?? id;
    const arns: Record<string, string> = {
      "AWS::S3::Bucket": `arn:aws:s3:::${physicalId}`,
      "AWS::DynamoDB::Table": `arn:aws:dynamodb:${REGION}:${ACCOUNT}:table/${physicalId}`,
      "AWS::Lambda::Function": `arn:aws:lambda:${REGION}:${ACCOUNT}:function:${physicalId}`,
    };
    return arns[this.resources[id].Type] ?? physicalId;
  }

  private resolve(value: Json): Json {
    if (Array.isArray(value)) return value.map((item) => this.resolve(item));
    if (typeof value !== "object" || value === null) return value;
    const pseudo: Record<string, string> = {
      "AWS::Partition": "aws",
      "AWS::Region": REGION,
      "AWS::AccountId": ACCOUNT,
    };
    if (value.Ref) return pseudo[value.Ref] ?? this.physicalIds.get(value.Ref) ?? value.Ref;
    if (value["Fn::GetAtt"]) return this.arnOf(value["Fn::GetAtt"][0]);
    if (value["Fn::Join"]) return this.resolve(value["Fn::Join"][1]).join(value["Fn::Join"][0]);
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.resolve(item)]));
  }
}

function readJson(path: string): Json {
  return JSON.parse(readFileSync(path, "utf8"));
}
