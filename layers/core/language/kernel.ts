import { KERNEL_BASE64 } from "./kernel.generated.ts";
import { MAX_FEATURES, MAX_NODES, NODE_INTS } from "./layout.ts";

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

type Address = "FIRST_NODE" | "FEATURES" | "TAGGER_WEIGHTS" | "LABELLER_WEIGHTS" | "TRANSITION_WEIGHTS";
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
    const code = Uint8Array.from(atob(KERNEL_BASE64), (character) => character.charCodeAt(0));
    this.steps = new WebAssembly.Instance(new WebAssembly.Module(code)).exports;
    const { memory, FIRST_NODE, FEATURES } = this.steps;
    this.nodes = new Int32Array(memory.buffer, FIRST_NODE.value, MAX_NODES * NODE_INTS);
    this.features = new Uint32Array(memory.buffer, FEATURES.value, MAX_FEATURES);
  }

  load({
    tagger = new Int8Array(),
    labeller = new Int8Array(),
    transitions = new Int32Array(),
  }: Partial<KernelWeights>): void {
    const { memory, TAGGER_WEIGHTS, LABELLER_WEIGHTS, TRANSITION_WEIGHTS } = this.steps;
    new Int8Array(memory.buffer).set(tagger, TAGGER_WEIGHTS.value);
    new Int8Array(memory.buffer).set(labeller, LABELLER_WEIGHTS.value);
    new Int32Array(memory.buffer, TRANSITION_WEIGHTS.value).set(transitions);
  }
}
