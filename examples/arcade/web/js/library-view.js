// The menu's list of this browser's games.

import { h } from "./dom.js";
import { download } from "./saves.js";

const SHORT_LIST = 6;
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function libraryView(app) {
  const entries = app.library.list().filter(({ blank }) => !blank);
  if (entries.length === 0) return null;
  const shown = app.wholeLibrary ? entries : entries.slice(0, SHORT_LIST);
  const showAll = () => {
    app.wholeLibrary = true;
    app.draw();
  };
  return h("section.library", {},
    h("h2", {}, "Your games"),
    h("ul", {}, shown.map((entry) => entryView(app, entry))),
    shown.length < entries.length && h("button.plain.all", { onclick: showAll }, `Show all ${entries.length}`));
}

function entryView(app, { id, save, title, players, status, over, time }) {
  const remove = () => {
    if (!confirm(`Delete this game?\n${title}: ${status}`)) return;
    app.library.remove(id);
    app.draw();
  };
  return h("li.kept", { key: id, class: over && "finished" },
    h("a", { href: `#play=${id}` },
      h("b", {}, title),
      h("bdi.players", {}, players),
      h("bdi.outcome", {}, status),
      h("time", {}, dates.format(time))),
    h("button.plain.download", { onclick: () => download("game.txt", save) }, "save"),
    h("button.plain.delete", { onclick: remove }, "delete"));
}
