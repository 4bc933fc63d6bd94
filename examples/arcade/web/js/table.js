// A game in play: the bar, the stage with its board, and what may cover them.

import { h } from "./dom.js";
import { screenOf } from "./games/index.js";
import { keyView, noticeView } from "./parts.js";
import { sideView } from "./side.js";
import { victoryView } from "./victory.js";

const AT_HAND = ["h", "u", "?"]; // the common keys that a phone keeps above the board

export function tableView(app, scene) {
  // The stage comes last, because Tab is one of its keys: the rest is reached with Shift+Tab.
  return h("div.table", { class: [scene.game, scene.seats.length > 2 && "crowded"], "data-version": scene.version },
    barView(app, scene),
    sideView(app, scene),
    stageView(app, scene),
    scene.question && questionView(scene),
    scene.help && helpView(scene));
}

function barView(app, { title, subtitle, commonKeys }) {
  const button = (key) => keyView(key, key.key === "m" && "keyboard-only");
  const atHand = ({ key }) => AT_HAND.includes(key);
  return h("header.bar", {},
    h("div.masthead", {},
      h("a.home", { href: "#" }, h("img", { src: "icon.svg", alt: "Parlor's menu" })),
      h("div.heading", {}, h("h1", {}, title), h("p", {}, subtitle)),
      h("nav.often", {}, commonKeys.filter(atHand).map(button))),
    h("nav.seldom", {},
      commonKeys.filter((key) => !atHand(key)).map(button),
      h("button.key.share", { onclick: () => app.share() }, h("span", {}, "share"))));
}

function stageView(app, scene) {
  const game = screenOf(scene.game);
  const state = [scene.myTurn && "my-turn", scene.over && "over"];
  return h("main.stage", { class: state, tabindex: 0, "aria-label": "The board" },
    h("p.status", { class: scene.thinking && "thinking", role: "status" }, h("span", {}, scene.status)),
    h("div.board", {}, game.board(scene, { app }), scene.curtain && curtainView(scene), victoryView(scene)),
    game.choices?.(scene),
    noticeView(scene.notice),
    h("div.keys", {}, buttons(scene)),
    h("div.legends", {}, scene.keys.filter(({ key }) => !key).map((key) => keyView(key)), game.legend?.(scene)));
}

/** In play the last button is the one that moves, and after the game the first leads on. */
function buttons({ keys, over, question }) {
  const shown = question ? [] : keys.filter(({ key }) => key);
  const main = over ? shown[0] : shown.at(-1);
  return shown.map((key) => keyView(key, key === main && "main"));
}

function curtainView(scene) {
  return h("div.curtain", {}, h("div.sheet", {},
    h("h2", {}, scene.curtain),
    h("button.primary", { "data-target": "key:space" }, "Show my hand", h("kbd", {}, "Space"))));
}

function questionView({ question }) {
  return h("div.question", { role: "alertdialog", "aria-label": question.text }, h("div.sheet", {},
    h("h2", {}, question.text),
    h("div.yes-no", {},
      h("button.secondary", { "data-target": "key:esc" }, "cancel", h("kbd", {}, "Esc")),
      h("button.primary", { "data-target": "key:y" }, question.yes, h("kbd", {}, "y")))));
}

function helpView({ title, help }) {
  return h("div.help", { "data-target": "key:esc", role: "dialog", "aria-label": "How to play" }, h("div.sheet", {},
    h("h2", {}, `How to play ${title}`),
    help.rules && h("p", {}, help.rules),
    h("p", {}, help.controls),
    help.credit && h("p.credit", {}, help.credit),
    h("button.secondary", {}, "Close")));
}
