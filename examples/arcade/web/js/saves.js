// A game as a file, which holds the same text as the terminal's saves.

export const MAX_BYTES = 4 << 20; // the most that Parlor's readers take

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
