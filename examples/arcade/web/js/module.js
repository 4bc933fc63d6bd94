// Loads and starts Parlor's WebAssembly module, in the page or in the worker.

/** Fetches and compiles the module, reporting the share that has arrived. */
export async function compile(onProgress) {
  const response = await fetch("parlor.wasm.gz");
  if (!response.ok) throw new Error(`parlor.wasm.gz: ${response.status} ${response.statusText}`);
  const total = Number(response.headers.get("Content-Length"));
  const reader = response.body.getReader();
  const chunks = [];
  for (let loaded = 0, read; !(read = await reader.read()).done; ) {
    chunks.push(read.value);
    loaded += read.value.length;
    if (total) onProgress(Math.min(loaded / total, 1));
  }
  return WebAssembly.compile(await unpack(new Blob(chunks)));
}

// A host that labels the file with Content-Encoding has the browser unpack it first.
async function unpack(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const packed = first === 0x1f && second === 0x8b;
  return new Response(packed ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file).arrayBuffer();
}

/** Fetches the bots' weights, which were left out of the module so that the page need not wait for them. */
export function fetchWeights(module) {
  const [section] = WebAssembly.Module.customSections(module, "detached");
  const addresses = section ? JSON.parse(new TextDecoder().decode(section)) : {};
  return Promise.all(Object.entries(addresses).map(async ([file, address]) => {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`${file}: ${response.status} ${response.statusText}`);
    return { address, bytes: new Uint8Array(await response.arrayBuffer()) };
  }));
}

/** Runs the module, and returns the function that gives it a command. Only a copy with the weights can think. */
export async function start(module, weights = []) {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  for (const { address, bytes } of weights) new Uint8Array(instance.exports.mem.buffer).set(bytes, address);
  go.run(instance);
  return (command, argument = "", onAnswer) => JSON.parse(globalThis.parlor(command, argument, onAnswer));
}
