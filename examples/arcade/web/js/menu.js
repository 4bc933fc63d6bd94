import { h } from "./dom.js";
import { screenOf } from "./games/index.js";
import { libraryView } from "./library-view.js";
import { badge, keyView, noticeView } from "./parts.js";
import { openRoomView, roomListView } from "./room-menu.js";

export function menuView(app, menu) {
  const [gameRow, ...rows] = menu.rows;
  return h("main.menu", {},
    h("header", {}, h("h1", {}, "Parlor"), h("p", {}, "Tabletop games, to play alone or with friends.")),
    h("div.shelf", { class: menu.row === 0 && "focused", role: "group", "aria-label": gameRow.label },
      gameRow.options.map((title, i) => boxView(title, i, i === gameRow.chosen, app.samples[i]))),
    h("section.setup", {},
      h("div.about", {},
        h("h2", {}, gameRow.options[gameRow.chosen]),
        h("p", {}, menu.rules),
        h("p.credit", {}, menu.credit)),
      h("div.choices", {},
        rows.map((row, i) => rowView(app, row, i + 1, menu.row === i + 1)),
        settingsView(app, menu),
        actionsView(app),
        noticeView(menu.notice))),
    roomListView(app),
    libraryView(app),
    h("footer", {},
      app.lastGame && h("a", { href: app.lastGame }, "Continue the last game"),
      h("a", { href: "#forever" }, "Watch the bots play"),
      menu.keys.filter(({ key }) => key !== "enter").map((key) => keyView(key))));
}

function boxView(title, index, chosen, sample) {
  return h("button.box", { "data-target": `option:0:${index}`, "aria-pressed": String(chosen) },
    h("span.lid", { "aria-hidden": "true" }, screenOf(sample.game).board(sample, { sample: true })),
    h("span.title", {}, title));
}

function rowView(app, row, index, focused) {
  const option = (label, i) =>
    h("button.option", { "data-target": `option:${index}:${i}`, "aria-pressed": String(i === row.chosen) }, label);
  return h("div.row", { class: focused && "focused", role: "group", "aria-label": row.label },
    h("span.label", {}, row.seat >= 0 && badge(row.seat), row.label),
    h("div.options", { class: row.seat >= 0 && "sitters" }, row.options?.map(option) ?? dealField(app, row)));
}

function dealField(app, row) {
  return h("input.deal", {
    value: row.text ?? "", maxlength: 24, placeholder: "any, or a number", "aria-label": "The deal's number",
    oninput: (event) => app.send("deal", event.target.value),
  });
}

function settingsView(app, { game, settings }) {
  const field = ({ name, help, usual, text }) => h("label", { key: name },
    name,
    h("input.setting", {
      name, value: text, placeholder: usual, maxlength: 400, autocapitalize: "none",
      oninput: (event) => app.send("setting", `${name}=${event.target.value}`),
    }),
    h("small", {}, help));
  return settings && h("details.settings", { key: game }, h("summary", {}, "More settings"), settings.map(field));
}

function actionsView(app) {
  return h("div.actions", {},
    h("button.primary", { "data-target": "key:enter" }, "Play", h("kbd", {}, "Enter")),
    app.hasRooms && openRoomView(app));
}
