import { KERNEL_CODE } from "./kernel.generated.ts";
import { LABELLER_WEIGHTS, MAX_FEATURES, MAX_NODES, NODE_INTS, TAGGER_WEIGHTS, TRANSITION_WEIGHTS } from "./layout.ts";

// TypeScript declares this only along with the browser's globals.
declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object) => { exports: KernelSteps & KernelMemory };
};

/** See kernel/index.ts. */
interface KernelSteps {
  tag(count: number): void;
  parse(count: number): void;
  clearNodesAfter(count: number): void;
  startParse(count: number): void;
  wordFeatures(index: number): number;
  stateFeatures(): number;
  arcFeatures(transition: number): number;
  shift(): void;
  addArc(transition: number, label: number): void;
}

type Address = "FIRST_NODE" | "FEATURES";
type KernelMemory = Record<Address, { value: number }> & { memory: { buffer: ArrayBuffer } };

export interface KernelWeights {
  tagger: Int8Array;
  labeller: Int8Array;
  transitions: Int32Array;
}

/** The compiled tagger and parser, which work on one sentence at a time. */
export class Kernel {
  readonly steps: KernelSteps & KernelMemory;
  readonly nodes: Int32Array;
  readonly features: Uint32Array;

  constructor() {
    this.steps = new WebAssembly.Instance(new WebAssembly.Module(KERNEL_CODE)).exports;
    const { memory, FIRST_NODE, FEATURES } = this.steps;
    this.nodes = new Int32Array(memory.buffer, FIRST_NODE.value, MAX_NODES * NODE_INTS);
    this.features = new Uint32Array(memory.buffer, FEATURES.value, MAX_FEATURES);
  }

  load({
    tagger = new Int8Array(),
    labeller = new Int8Array(),
    transitions = new Int32Array(),
  }: Partial<KernelWeights>): void {
    const { memory } = this.steps;
    new Int8Array(memory.buffer).set(tagger, TAGGER_WEIGHTS);
    new Int8Array(memory.buffer).set(labeller, LABELLER_WEIGHTS);
    new Int32Array(memory.buffer, TRANSITION_WEIGHTS).set(transitions);
  }
}
