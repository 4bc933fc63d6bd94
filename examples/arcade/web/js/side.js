// Beside the board: the seats, the room, the moves and the tools.

import { h } from "./dom.js";
import { movesView } from "./moves.js";
import { badge, STYLES } from "./parts.js";
import { gamesView, presenceView, roomView } from "./room-view.js";
import { analysisView, reviewView } from "./study.js";

export function sideView(app, scene) {
  return h("aside.side", {},
    h("ul.seats", {}, scene.seats.map((seat, i) => seatView(seat, i, app.room))),
    app.room && roomView(app),
    app.link && linkView(app),
    scene.review && !scene.analysis && reviewView(scene),
    scene.analysis && analysisView(scene),
    movesView(app, scene),
    app.room && gamesView(app.room),
    h("div.tools", {}, scene.gameKeys.map((key) => toolView(key, scene))));
}

function toolView({ key, does, off }, scene) {
  const urged = (key === "v" && scene.over && !scene.review && !off) || (key === "a" && scene.analysis);
  const attributes = { key, class: urged && "urged", "data-target": `key:${key}`, title: `${does} (${key})`, disabled: off };
  return h("button", attributes, does);
}

function seatView({ name, role, score, unit, detail, acting, leading, won, clock }, seat, room) {
  const open = room?.view.open.includes(seat);
  const standing = won ? "winner" : leading && "leading";
  return h("li.seat", { class: [`seat-${seat % STYLES}`, acting && "acting", won && "won"], "aria-current": acting && "true" },
    badge(seat),
    h("div.who", {},
      h("div.line", {}, room && presenceView(room, seat), h("bdi", {}, name), h("span.role", {}, open ? "open seat" : role)),
      h("div.detail", {}, standing && h("b", {}, `★ ${standing}`), standing && detail && " · ", detail)),
    clock && h("b.clock", { class: [clock.running && "running", clock.low && "low"], role: "timer" }, clock.text),
    unit && h("div.score", {}, h("b", {}, score), h("span", {}, unit)));
}

function linkView(app) {
  return h("label.link", {},
    app.room ? "Whoever has this link can watch, or take an open seat." : "This link opens a copy of the game as it stands.",
    h("input", { readonly: true, value: app.link, onfocus: (event) => event.target.select() }));
}
