import * as z from "zod";
import packageJson from "../../../../package.json" with { type: "json" };
import { defineRoute } from "../route.ts";
import { ModelUsed } from "../schemas.ts";

const health = defineRoute({
  operationId: "checkHealth",
  method: "get",
  path: "/health",
  summary: "Check that the default model is loaded",
  request: z.object({}),
  reply: z.object({ status: z.literal("ok"), version: z.string(), model: ModelUsed }),
  async answer(_request, { models }) {
    return { status: "ok" as const, version: packageJson.version, model: (await models.get()).reference };
  },
});

export const healthRoutes = [health];
