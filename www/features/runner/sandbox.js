// Where a program runs: a Worker, in a frame that has no origin, no storage and no network.

import { mazeError } from "../../engine/errors.js";
import { joined } from "../../engine/joined.js";
import { RUNTIMES, runtimeOf } from "../packs/index.js";

/** @import { Order, Report } from "../../../runtimes/protocol.js" */
/** @import { Interruption } from "../../engine/replay.js" */

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src blob: data:";

/** A module Worker from a `blob:` address fails in a page from disk, so both scripts have `data:` addresses. */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
const address = (text) => "data:text/javascript;charset=utf-8," + encodeURIComponent(text);
onmessage = ({ source, data: { script, ...opening }, ports: [watch] }) => {
  if (source !== parent) return;
  onmessage = null;
  watch.postMessage("");
  try {
    const boot = "onmessage = ({ data }) => import(data.address).then((runtime) => runtime.start(data)).catch(reportError)";
    const worker = new Worker(address(boot), { type: "module" });
    worker.onerror = (error) => watch.postMessage(error.message || "Worker");
    watch.onmessage = () => worker.terminate();
    worker.postMessage({ ...opening, address: address(script) }, [opening.port]);
  } catch (error) {
    watch.postMessage(String(error));
  }
};
</script>`;

/** The steps are the real limit. This ends only a run that is stuck inside one of them, or a very slow computer's. */
const MOST_SECONDS = 120;
/** A frame whose script is forbidden says nothing at all. */
const PATIENCE_MS = 5000;
/** A little more than a tracer writes. Only a program that forges its reports gets here. */
const MOST_WORDS = 32 << 20;
/** A runtime takes hundreds of megabytes, so one that nobody has used for this long is closed. */
const IDLE_MS = 600_000;

/** Python's hashing is seeded when it starts. @param {Order} order */
const keyOf = ({ language, seed }) => (language === "python" ? `${language} ${seed}` : language);

class Sandbox {
  #frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
  #line = new MessageChannel();
  #watch = new MessageChannel();
  /** @type {(report: Report) => void} */
  #hear = () => {};

  /** @param {Order} order */
  constructor(order) {
    const { language, seed } = order;
    this.key = keyOf(order);
    /** @type {Promise<void>} */
    this.ready = new Promise((resolve, reject) => {
      let silence = 0;
      /** @param {string} reason */
      const refuse = (reason) =>
        reject(mazeError("no-runtime", "error.no-sandbox", { reason: reason.slice(0, 200) }));
      this.#hear = (report) => (report.kind === "failed" ? refuse(report.reason) : resolve());
      this.#line.port1.onmessage = ({ data }) => this.#hear(Object(data));
      this.#watch.port1.onmessage = ({ data: reason }) =>
        reason ? this.#hear({ kind: "failed", reason }) : clearTimeout(silence);
      this.#frame.onload = () => {
        const opening = { ...runtimeOf(RUNTIMES[language]), seed, port: this.#line.port2 };
        this.#frame.onload = null;
        this.#frame.contentWindow?.postMessage(opening, "*", [this.#watch.port2, this.#line.port2]);
        silence = window.setTimeout(() => refuse("script-src"), PATIENCE_MS);
      };
    });
    // One that was started ahead of its need has nobody waiting for it yet.
    this.ready.catch(() => {});
    this.#frame.setAttribute("sandbox", "allow-scripts");
    document.documentElement.append(this.#frame);
  }

  /** @param {Order} order @param {(report: Report) => void} hear */
  run(order, hear) {
    this.#hear = hear;
    this.#line.port1.postMessage(order);
  }

  close() {
    this.#hear = () => {};
    this.#watch.port1.postMessage("");
    for (const { port1 } of [this.#line, this.#watch]) port1.close();
    this.#frame.remove();
  }
}

/** One that is ready for the next run, or soon will be. @type {{ sandbox: Sandbox, timer: number } | undefined} */
let spare;

/** @param {Order} [order] @returns The spare one, if it can run this. Any other is closed. */
function takeSpare(order) {
  const { sandbox, timer } = spare ?? {};
  spare = undefined;
  clearTimeout(timer);
  if (order && (sandbox?.key === keyOf(order) || (sandbox?.key === "cpp" && order.language === "c")))
    return sandbox;
  sandbox?.close();
  return undefined;
}

/** @param {Sandbox} sandbox */
function keepSpare(sandbox) {
  takeSpare();
  spare = { sandbox, timer: window.setTimeout(() => takeSpare(), IDLE_MS) };
}

/** @typedef {{ words: Int32Array, steps: number, interruption?: Interruption }} Recorded */

/** The runs of one program, whose packs must have arrived. No other program gets its Worker before `end`. */
export class Runs {
  /** @type {Sandbox | undefined} */
  #sandbox;
  #order;
  #signal;
  /** @type {Promise<Interruption>} */
  #stopped;

  /** @param {Order} order @param {AbortSignal} signal */
  constructor(order, signal) {
    this.#order = order;
    this.#signal = signal;
    this.#stopped = new Promise((stop) =>
      signal.addEventListener("abort", () => stop("stop"), { once: true }),
    );
  }

  /** A run that is stopped keeps what was recorded until then. @param {Partial<Order>} changes @param {(steps: number) => void} [onSteps] @returns {Promise<Recorded>} */
  async run(changes, onSteps) {
    const sandbox = this.#take();
    try {
      await Promise.race([sandbox.ready, this.#stopped]);
    } catch (error) {
      this.#close();
      throw error;
    }
    /** @type {Int32Array[]} */
    const pieces = [];
    let [length, steps, clock, isSpent] = [0, 0, 0, false];
    /** @param {(interruption?: Interruption) => void} end */
    const record = (end) => {
      clock = window.setTimeout(() => end("clock"), 1000 * MOST_SECONDS);
      sandbox.run({ ...this.#order, ...changes }, (report) => {
        isSpent ||= report.kind === "done" && Boolean(report.isSpent);
        if (report.kind === "done") return end();
        const isTrace = report.kind === "trace" && report.words instanceof Int32Array;
        if (!isTrace || length + report.words.length > MOST_WORDS) return end("failure");
        pieces.push(report.words);
        length += report.words.length;
        steps = Number(report.steps);
        onSteps?.(steps);
      });
    };
    /** @type {Interruption | undefined} */
    const interruption = this.#signal.aborted
      ? "stop"
      : await Promise.race([new Promise(record), this.#stopped]);
    clearTimeout(clock);
    if (interruption || isSpent) this.#close();
    return { words: joined(Int32Array, pieces), steps, interruption };
  }

  /** Python is slow to start, so the next program's interpreter can do that meanwhile. */
  prepareNext() {
    this.#take();
    if (this.#order.language === "python") keepSpare(new Sandbox(this.#order));
  }

  /** A Python program could have changed its Worker, so the next one gets another, which starts now. */
  end() {
    if (this.#order.language === "python") this.#close();
    keepSpare(this.#take());
    this.#sandbox = undefined;
  }

  #take() {
    this.#sandbox ??= takeSpare(this.#order) ?? new Sandbox(this.#order);
    return this.#sandbox;
  }

  #close() {
    this.#sandbox?.close();
    this.#sandbox = undefined;
  }
}
