// Thinks for the bots, the hints and the solver. The first message is the module, and each other a job.

import "../wasm_exec.js";
import { start } from "./module.js";

let parlor;

onmessage = async ({ data }) => {
  if (!parlor) {
    parlor = start(data);
    return;
  }
  try {
    postMessage((await parlor)("work", data));
  } catch (error) {
    reportError(error); // a rejection would not reach the page
  }
};
