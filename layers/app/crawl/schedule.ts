import { type Format, pack, unpack } from "../../core/binary/pack.ts";
import type { Ports } from "../../storage/ports.ts";
import type { CrawlPlan } from "./sources.ts";

const PLAN_KEY = "crawl/plan";
const PLAN_FORMAT: Format = { name: "crawl plan", version: 1 };

/** Sets what a stack's scheduled crawls fetch. */
export function savePlan({ objects }: Ports, plan: CrawlPlan): Promise<void> {
  return objects.put(PLAN_KEY, pack(PLAN_FORMAT, plan));
}

export async function savedPlan({ objects }: Ports): Promise<CrawlPlan> {
  const bytes = await objects.get(PLAN_KEY);
  return bytes ? unpack<CrawlPlan>(PLAN_FORMAT, bytes) : { sources: [] };
}
