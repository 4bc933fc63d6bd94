// Small things that outlive a reload. Each tab has its own copy, and a new tab starts
// from the last that was kept. A browser that refuses to store anything just forgets.

const stores = ["sessionStorage", "localStorage"];

export function keep(name, value) {
  for (const store of stores) attempt(() => window[store].setItem(`parlor.${name}`, value));
}

export function recall(name) {
  return stores.map((store) => attempt(() => window[store].getItem(`parlor.${name}`))).find(Boolean) ?? "";
}

/** Returns what an action on the storage does, or null if the browser refuses it. */
export function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
