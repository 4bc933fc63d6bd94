// Beside the board: the seats, the room and the moves.

import { h } from "./dom.js";
import { badge, STYLES } from "./parts.js";
import { roomView } from "./room-view.js";

export function sideView(app, scene) {
  const localBots = !app.room && scene.seats.some(({ bot }) => bot);
  return h("aside.side", {},
    h("ul.seats", {}, scene.seats.map((seat, i) => seatView(seat, i, app.room?.open.includes(i)))),
    app.room && roomView(app, scene),
    app.link && linkView(app),
    h("section.moves", {},
      h("header", {},
        h("h2", {}, "Moves"),
        localBots && h("button.pace", { onclick: () => app.nextPace() }, `bots: ${app.pace}`)),
      h("ol.log", {}, scene.log.map((entry, i) => entryView(entry, i, i === scene.pointed)))));
}

function seatView({ name, role, score, unit, detail, acting, leading, won }, seat, open) {
  const standing = won ? "winner" : leading && "leading";
  return h("li.seat", { class: [`seat-${seat % STYLES}`, acting && "acting", won && "won"], "aria-current": acting && "true" },
    badge(seat),
    h("div.who", {},
      h("div.line", {}, h("bdi", {}, name), h("span.role", {}, open ? "open seat" : role)),
      h("div.detail", {}, standing && h("b", {}, `★ ${standing}`), standing && detail && " · ", detail)),
    unit && h("div.score", {}, h("b", {}, score), h("span", {}, unit)));
}

function linkView(app) {
  return h("label.link", {},
    app.room ? "Whoever has this link can watch, or take an open seat." : "This link opens a copy of the game as it stands.",
    h("input", { readonly: true, value: app.link, onfocus: (event) => event.target.select() }));
}

function entryView({ seat, label, points, review }, line, pointed) {
  const verdict = review && (review.optimal ? "✓ best" : `of ${review.points}`);
  return h("li.entry", { class: [pointed && "pointed", review && (review.optimal ? "optimal" : "beaten")], "data-target": `log:${line}` },
    h("span.number", {}, line + 1),
    badge(seat),
    h("span.move", {}, label),
    h("span.points", {}, points ? (points > 0 ? `+${points}` : `−${-points}`) : "", verdict && h("small", {}, verdict)));
}

/** Scrolls the moves, and not the page, to the line that is pointed at or to a new one. */
export function keepInSight(root, scene, before) {
  const log = root.querySelector(".log");
  const line = log.children[scene.pointed];
  if (line && scene.pointed !== before?.pointed && !line.matches(":hover")) {
    log.scrollTop = Math.min(Math.max(log.scrollTop, line.offsetTop + line.offsetHeight - log.clientHeight), line.offsetTop);
  } else if (!line && scene.log.length !== before?.log.length) {
    log.scrollTop = log.scrollHeight;
  }
}
