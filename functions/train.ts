import { STAGES } from "../layers/app/training/stages.ts";
import { itemList, keepingResult, workflowHandler } from "./support/workflow.ts";

export const handler = workflowHandler({
  ...STAGES,
  async begin(ports, task) {
    const { inputs } = await STAGES.begin(ports, task);
    return { inputs: await itemList(task, inputs) };
  },
  async plan(ports, task) {
    const { shards, partitions } = await STAGES.plan(ports, task);
    return { shards: await itemList(task, shards), partitions: await itemList(task, partitions) };
  },
  publish: keepingResult(STAGES.publish),
});
