// A game in play: the bar, the stage with its board, and what may cover them.

import { h } from "./dom.js";
import { screenOf } from "./games/index.js";
import { keyView, noticeView } from "./parts.js";
import { sideView } from "./side.js";

export function tableView(app, scene) {
  // The stage comes last, because Tab is one of its keys: the rest is reached with Shift+Tab.
  return h("div.table", { class: scene.game, "data-version": scene.version },
    barView(app, scene), sideView(app, scene), stageView(app, scene), scene.help && helpView(scene));
}

function barView(app, scene) {
  return h("header.bar", {},
    h("a.home", { href: "#" }, h("img", { src: "icon.svg", alt: "Parlor's menu" })),
    h("div.heading", {}, h("h1", {}, scene.title), h("p", {}, scene.subtitle)),
    h("nav", {},
      scene.commonKeys.map((key) => keyView(key, key.key === "m" && "keyboard-only")),
      h("button.key.share", { onclick: () => app.share() }, h("span", {}, "share"))));
}

function stageView(app, scene) {
  const game = screenOf(scene.game);
  return h("main.stage", { class: [scene.myTurn && "my-turn", scene.over && "over"], tabindex: 0, "aria-label": "The board" },
    h("p.status", { class: scene.thinking && "thinking", role: "status" }, scene.status),
    h("div.board", {}, game.board(scene, { app }), scene.curtain && curtainView(scene)),
    noticeView(scene.notice),
    h("div.keys", {}, (!scene.over && game.buttons?.(scene)) || scene.keys.map((key) => keyView(key, scene.over && "primary"))));
}

function curtainView(scene) {
  return h("div.curtain", {}, h("div.sheet", {},
    h("h2", {}, scene.curtain),
    h("button.primary", { "data-target": "key:space" }, "Show my hand", h("kbd", {}, "Space"))));
}

function helpView({ title, help }) {
  return h("div.help", { "data-target": "key:esc", role: "dialog", "aria-label": "How to play" }, h("div.sheet", {},
    h("h2", {}, `How to play ${title}`),
    help.rules && h("p", {}, help.rules),
    h("p", {}, help.controls),
    help.credit && h("p.credit", {}, help.credit),
    h("button.secondary", {}, "Close")));
}
