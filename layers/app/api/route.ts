import type * as z from "zod";
import type { Ports } from "../../storage/ports.ts";
import type { ModelCache } from "./model-cache.ts";

export interface Services {
  store: Pick<Ports, "objects" | "records">;
  models: ModelCache;
}

/** One operation of the API. Its schemas both check the requests and make up /openapi.json. */
export interface Route<Request extends z.ZodObject = z.ZodObject, Reply extends z.ZodType = z.ZodType> {
  /** Clients that are generated from the description name their method after it. */
  operationId: string;
  method: "get" | "post";
  /** With parameters as in `/v1/models/{model}`. */
  path: string;
  summary: string;
  /** The body of a POST, or the path's and the query's parameters of a GET. */
  request: Request;
  reply: Reply;
  /** Schemas that the two above refer to only by `$ref`. */
  components?: z.ZodType[];
  /** Throws an InputError to refuse. A reply's `model` is repeated in a header. */
  answer(request: z.output<Request>, services: Services): Promise<z.input<Reply>>;
}

export function defineRoute<Request extends z.ZodObject, Reply extends z.ZodType>(route: Route<Request, Reply>): Route {
  return route;
}
