// The move list, and the buttons that step through it.

import { h } from "./dom.js";
import { badge } from "./parts.js";

export const MARKS = { "?!": "inaccuracy", "?": "mistake", "??": "blunder" };
const ARROWS = { "<": "M5 4v12M16 4l-8 6 8 6z", ",": "M14 4l-8 6 8 6z", ".": "M6 4l8 6-8 6z", ">": "M15 4v12M4 4l8 6-8 6z" };

export function movesView(app, scene) {
  const localBots = !app.room && scene.seats.some(({ bot }) => bot);
  return h("section.moves", { class: scene.past && "past" },
    h("header", {},
      h("h2", {}, "Moves"),
      localBots && h("button.pace", { "data-repeats": true, onclick: () => app.nextPace() }, `bots: ${app.pace}`)),
    logView(scene),
    h("div.steps", {}, scene.stepKeys.map(stepView)));
}

function stepView({ key, does, off }) {
  const attributes = { key, "data-target": `key:${key}`, "aria-label": does, title: `${does} (${key})`, disabled: off };
  return h("button.step-key", attributes, h("svg", { viewBox: "0 0 20 20" }, h("path", { d: ARROWS[key] })));
}

let last = {};

/** The same description serves until the list changes, so that a hover need not go through every move. */
function logView({ log, pointed }) {
  if (last.log !== log || last.pointed !== pointed) {
    last = { log, pointed, view: h("ol.log", {}, log.map((entry, line) => entryView(entry, line, line === pointed))) };
  }
  return last.view;
}

function entryView({ seat, label, points, review, mark, tried, told, story, comment }, line, pointed) {
  const verdict = review && (review.optimal ? "✓ best" : `of ${review.points}`);
  const classes = [pointed && "pointed", tried && "tried", review && (review.optimal ? "optimal" : "beaten")];
  const note = [told && story, comment].filter(Boolean).join(" · ");
  return h("li.entry", { class: classes, "data-target": `log:${line}` },
    h("span.number", {}, line + 1),
    badge(seat),
    h("span.move", {}, label),
    mark && h("b.mark", { class: MARKS[mark], title: MARKS[mark] }, mark),
    h("span.points", {}, signed(points), verdict && h("small", {}, verdict)),
    note && h("bdi.note", {}, note));
}

const signed = (points) => (points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "");

/** Scrolls the moves, and not the page, to the line that is being looked at or to a new one. */
export function keepInSight(root, scene, before) {
  if (scene.pointed === before?.pointed && scene.shown === before.shown) return;
  const log = root.querySelector(".log");
  const line = log.children[scene.pointed];
  if (line) {
    const lowest = line.offsetTop + line.offsetHeight - log.clientHeight;
    log.scrollTop = Math.min(Math.max(log.scrollTop, lowest), line.offsetTop);
  } else {
    log.scrollTop = scene.shown === 0 ? 0 : log.scrollHeight;
  }
}
