// A game that has no screen of its own: its picture, and its moves to pick or to type.

import { h } from "../dom.js";

export const pause = 700;

export function board(scene, { sample, app }) {
  // As an image, a game's picture can run no script.
  const picture = h("img.picture", { src: `data:image/svg+xml,${encodeURIComponent(scene.board.picture)}`, alt: scene.board.diagram });
  return sample ? picture : h("div.listed", {}, picture, pickerView(app, scene));
}

function pickerView(app, { board: { typed, page = [], first, chosen, caption }, myTurn }) {
  return h("div.picker", {},
    h("input.typed", {
      value: typed, disabled: !myTurn, placeholder: "Type a move", "aria-label": "Type a move",
      maxlength: 250, autocomplete: "off", autocapitalize: "none", spellcheck: "false", enterkeyhint: "go",
      oninput: (event) => app.send("type", event.target.value),
    }),
    h("p.matches", { role: "status" }, caption),
    h("div.page", { role: "group", "aria-label": "Legal moves" }, page.map((move, i) =>
      h("button.legal", { "data-target": `move:${first + i}`, "aria-current": first + i === chosen && "true", title: move }, move))));
}

export function animate() {}
