import { Duration } from "aws-cdk-lib";
import { AuthorizationType, EndpointType, LambdaRestApi, type RestApi } from "aws-cdk-lib/aws-apigateway";
import { Grant, type IGrantable } from "aws-cdk-lib/aws-iam";
import { Construct } from "constructs";
import type { Foundation } from "./foundation.ts";
import { ONE_CORE_MEGABYTES } from "./functions.ts";
import { acknowledge } from "./nag.ts";

const DEFAULT_REQUESTS_PER_SECOND = 50;
/** API Gateway waits no longer. */
const TIMEOUT = Duration.seconds(29);

/** The HTTP API behind API Gateway. It takes signed requests only, and can write nothing. */
export class Api extends Construct {
  readonly restApi: RestApi;

  constructor(scope: Construct, id: string, foundation: Foundation) {
    super(scope, id);
    const { functions, storage, alarms, requestsPerSecond = DEFAULT_REQUESTS_PER_SECOND } = foundation;
    const handler = functions.create(this, "Server", {
      handler: "api",
      memorySize: ONE_CORE_MEGABYTES,
      timeout: TIMEOUT,
    });
    storage.grantRead(handler, ["models/", "opinion-models/", "crawl/totals/"]);

    this.restApi = new LambdaRestApi(this, "Gateway", {
      restApiName: this.node.path.replaceAll("/", "-"),
      handler,
      endpointTypes: [EndpointType.REGIONAL],
      defaultMethodOptions: { authorizationType: AuthorizationType.IAM },
      integrationOptions: { allowTestInvoke: false },
      deployOptions: { throttlingRateLimit: requestsPerSecond, throttlingBurstLimit: 2 * requestsPerSecond },
      // That role is one setting for the whole account, over which two stacks would fight.
      cloudWatchRole: false,
    });
    this.restApi.node.tryRemoveChild("Endpoint");

    alarms.add("ApiErrors", this.restApi.metricServerError(), "The API answered with a server error.");
    alarms.add("ApiThrottled", handler.metricThrottles(), "Lambda had no capacity left for an API request.");
    const noLogs = "Gateway logs would hold the words in request paths, and need an account-wide role.";
    acknowledge(this.restApi, {
      APIG1: noLogs,
      APIG6: noLogs,
      APIG2: "The function validates each request against the schemas of /openapi.json.",
      APIG3: "Every request must be signed by a principal of the account, and the stage is throttled.",
      COG4: "Callers are authorised by IAM.",
    });
  }

  /** Lets `grantee` call every route. */
  grantCall(grantee: IGrantable): Grant {
    const resourceArns = [this.restApi.arnForExecuteApi()];
    return Grant.addToPrincipal({ grantee, actions: ["execute-api:Invoke"], resourceArns });
  }
}
