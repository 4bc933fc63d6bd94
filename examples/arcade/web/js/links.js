// A game as a link. The game follows the #, so it never reaches a server.

import { MAX_BYTES } from "./saves.js";

const DAMAGED = "it is cut short or damaged, so ask for the whole link";

/** Returns a link to a game. It is packed with gzip, whose checksum tells if any of it goes missing. */
export async function linkTo(save) {
  const packed = new Blob([save]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const code = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#save=${code}`, location).href;
}

function bytesOf(code) {
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    return Uint8Array.from(binary, (character) => character.charCodeAt(0));
  } catch {
    throw new Error(DAMAGED);
  }
}

/** Returns the save in a #save= link. */
export async function fromLink(code) {
  const reader = new Blob([bytesOf(code)]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks = [];
  for (let size = 0; size <= MAX_BYTES; size += chunks.at(-1).length) {
    const { done, value } = await reader.read().catch(() => Promise.reject(new Error(DAMAGED)));
    if (done) return new Blob(chunks).text();
    chunks.push(value);
  }
  throw new Error("a game has 4 MiB at most");
}

/** Returns the save in a #game= link, which has no checksum. The page no longer makes these. */
export const fromPlainLink = (code) => new TextDecoder().decode(bytesOf(code));
