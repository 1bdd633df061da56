// What the page and a runtime in its sandbox say to each other.

/** A pack's files, gzipped as one stream, in base64. */
export interface Packed {
  pieces: string[];
  /** The name and the length of each file, in their order in the stream. */
  files: [string, number][];
}

/** The first message that a runtime gets. All later ones go through `port`. */
export interface Opening {
  packs: Packed[];
  seed: number;
  port: MessagePort;
}

export interface Order {
  language: "c" | "cpp" | "python";
  source: string;
  input: string;
  files: Record<string, string>;
  seed: number;
  /** A lower limit than the usual one. */
  mostSteps?: number;
  /** Only its output and its ending are wanted, so a runtime may leave the steps out of its trace. */
  isCounted?: boolean;
  /** In C and C++, how a literal is given another maze. The tracer's `overwrite` says what they mean. */
  overwrites?: { step: number; grid: number; copies: number[] }[];
  /** For the benchmark: build and run it as the runtime alone would, with nothing recorded. */
  isBare?: boolean;
}

/** A program may be able to send these itself, so the page trusts none of them. */
export type Report =
  | { kind: "ready" }
  /** A Worker that is spent can run nothing more. */
  | { kind: "done"; isSpent?: boolean }
  | { kind: "trace"; words: Int32Array; steps: number }
  | { kind: "failed"; reason: string };
