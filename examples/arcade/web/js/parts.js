// Small pieces that the menu and a game share.

import { h } from "./dom.js";
import { emblem } from "./games/pieces.js";

/** A key's help, which is a button if it is one key. */
export function keyView({ key, label, does, off }, more) {
  const content = [h("kbd", {}, label), h("span", {}, does)];
  return key
    ? h("button.key", { key, class: more, "data-target": `key:${key}`, disabled: off }, content)
    : h("span.legend", {}, content);
}

/** How many seats have a colour and a shape of their own. In a game for more, they come round again. */
export const STYLES = 4;

/** A seat's colour and shape. */
export function badge(seat) {
  return h("svg.badge", { class: `seat-${seat % STYLES}`, viewBox: "-10 -10 20 20", "aria-hidden": "true" }, h("circle", { r: 10 }), emblem(seat % STYLES, 4.6));
}

const SIGNS = { good: "✓", bad: "✕" };

export function noticeView({ tone, text }) {
  return h("p.notice", { class: tone, role: "status" }, text && h("span", {}, tone && h("b", { "aria-hidden": "true" }, SIGNS[tone]), text));
}

let revealed = "";

/** Scrolls to an error that has just appeared, since on a small screen the control that caused it may be far away. */
export function revealError(root) {
  const error = root.querySelector(".notice.bad");
  const text = error?.textContent ?? "";
  if (text !== revealed) error?.scrollIntoView({ block: "nearest" });
  revealed = text;
}

export function nameField(app, onEnter) {
  return h("input.name", {
    value: app.name, maxlength: 20, placeholder: "Your name", "aria-label": "Your name", autocomplete: "nickname",
    oninput: (event) => app.rename(event.target.value),
    onkeydown: (event) => {
      if (event.key === "Enter" && !event.repeat && !event.isComposing) onEnter();
    },
  });
}
