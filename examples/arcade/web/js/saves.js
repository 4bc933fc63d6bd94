// A game as a file or as a link. Both hold the same text as the terminal's saves.

const MAX_BYTES = 4 << 20; // the most that Parlor's readers take

export function download(name, text) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([text])) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function pickFile(onFile) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files[0] && onFile(input.files[0]);
  input.click();
}

/** Returns a file's text, as Windows may have saved it too. */
export async function readFile(file) {
  if (file.size > MAX_BYTES) throw new Error("a game has 4 MiB at most");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const wide = bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : bytes[0] === 0xfe || bytes[0] === 0 ? "utf-16be" : null;
  try {
    return new TextDecoder(wide ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Returns a link to a game. The game follows the #, so it never reaches a server. */
export function linkTo(save) {
  const binary = Array.from(new TextEncoder().encode(save), (byte) => String.fromCharCode(byte)).join("");
  return new URL(`#game=${btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`, location).href;
}

export function fromLink(code) {
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder().decode(Uint8Array.from(binary, (c) => c.charCodeAt(0)));
  } catch {
    throw new Error("it is damaged");
  }
}
