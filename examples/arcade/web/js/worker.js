// Thinks for the bots, hints, analysis and review.
// The first message is the module and its weights, and each other a job.

import "../wasm_exec.js";
import { start } from "./module.js";

let parlor;

onmessage = async ({ data }) => {
  if (!parlor) {
    parlor = start(data.module, data.weights);
    return;
  }
  try {
    (await parlor)("work", data, (answer) => postMessage(JSON.parse(answer)));
  } catch (error) {
    reportError(error); // a rejection would not reach the page
  }
};
