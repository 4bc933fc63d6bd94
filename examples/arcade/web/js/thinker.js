import { fetchWeights } from "./module.js";

/** Runs one job at a time in a worker, so that the page never freezes. */
export class Thinker {
  #module;
  #weights = null;
  #worker = null;
  #job; // the same object for as long as the module wants it
  #busy = false;
  #timer = 0;

  constructor(module) {
    this.#module = module;
  }

  /** Takes up a job, or none, in place of the last. Its last answer comes no sooner than pause milliseconds from now. */
  async want(job, pause, onAnswer) {
    if (job === this.#job) return;
    clearTimeout(this.#timer);
    if (this.#busy) this.#stop(); // busy WebAssembly hears no messages
    this.#job = job;
    if (!job) return;

    const due = performance.now() + pause;
    const answer = (value) => {
      if (value.more) return onAnswer(value);
      this.#busy = false;
      this.#timer = setTimeout(() => onAnswer(value), due - performance.now());
    };
    try {
      this.#weights ??= fetchWeights(this.#module);
      const weights = await this.#weights;
      if (job !== this.#job) return;
      this.#worker ??= this.#start(weights);
    } catch {
      this.#weights = null;
      return answer({ job, error: "the bots could not be fetched: reload the page to go on" });
    }
    this.#worker.onmessage = ({ data }) => answer(data);
    this.#worker.onerror = () => {
      this.#stop();
      answer({ job, error: "the bots have stopped: reload the page to go on" });
    };
    this.#busy = true;
    this.#worker.postMessage(JSON.stringify(job));
  }

  #start(weights) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.postMessage({ module: this.#module, weights });
    return worker;
  }

  #stop() {
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = null;
    this.#busy = false;
  }
}
