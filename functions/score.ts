import { BATCH_STAGES } from "../layers/app/batch/stages.ts";
import { itemList, keepingResult, workflowHandler } from "./support/workflow.ts";

export const handler = workflowHandler({
  ...BATCH_STAGES,
  begin: async (ports, task) => ({ inputs: await itemList(task, (await BATCH_STAGES.begin(ports, task)).inputs) }),
  plan: async (ports, task) => ({ shards: await itemList(task, (await BATCH_STAGES.plan(ports, task)).shards) }),
  join: keepingResult(BATCH_STAGES.join),
});
