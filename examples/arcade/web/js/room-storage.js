// What this browser keeps of its rooms, for all its tabs: tokens, the keys of requests, and a list.

const TOKEN = "parlor.token.";
const LIST = "parlor.rooms";
const MAX_LISTED = 30;

const unstored = new Map(); // for a browser that stores nothing

function read(name) {
  try {
    return unstored.get(name) ?? localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

function write(name, value) {
  try {
    if (value) localStorage.setItem(name, value);
    else localStorage.removeItem(name);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}

export const tokenOf = (room) => read(TOKEN + room);

export function keepTicket({ room, token }) {
  write(TOKEN + room, token);
}

/** Returns the key of a request that has had no answer, or "". */
export const pendingKey = (purpose) => read(`parlor.key.${purpose}`);

/** Returns the key for a request. It stays the same until it is dropped, so that no repeat counts twice. */
export function keyFor(purpose) {
  if (!pendingKey(purpose)) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    write(`parlor.key.${purpose}`, Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return pendingKey(purpose);
}

export function dropKey(purpose) {
  write(`parlor.key.${purpose}`, "");
}

/** Returns the rooms in which this browser has a seat, as { id, game, names, state }, the last visited first. */
export function listedRooms() {
  try {
    return read(LIST) ? JSON.parse(read(LIST)).filter(({ id }) => id) : roomsWithTokens();
  } catch {
    return [];
  }
}

/** Finds the rooms of a page that kept no list. */
function roomsWithTokens() {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(TOKEN));
  return names.map((name) => ({ id: name.slice(TOKEN.length) }));
}

const without = (id) => listedRooms().filter((room) => room.id !== id);
const writeList = (rooms) => write(LIST, JSON.stringify(rooms));

export function listFirst(entry) {
  writeList([entry, ...without(entry.id)].slice(0, MAX_LISTED));
}

export function updateListed(entry) {
  writeList(listedRooms().map((room) => (room.id === entry.id ? entry : room)));
}

/** Takes a room off the list. Its token stays, in case the server gets its file back. */
export function unlist(id) {
  writeList(without(id));
}
