// What outlives a reload. Each tab has its own copy, so two tabs can play two
// games, and a new tab starts from the last that was kept. A browser that
// refuses to store anything just forgets.

const stores = ["sessionStorage", "localStorage"];

export function keep(name, value) {
  for (const store of stores) attempt(() => window[store].setItem(`parlor.${name}`, value));
}

export function recall(name) {
  return stores.map((store) => attempt(() => window[store].getItem(`parlor.${name}`))).find(Boolean) ?? "";
}

function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
