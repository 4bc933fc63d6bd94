// What the menu and the side of a game show of online rooms.

import { h } from "./dom.js";
import { nameField } from "./parts.js";

export function roomView(app, scene) {
  const { connected, open } = app.room;
  const seated = scene.viewer >= 0;
  const state = !connected ? "Reconnecting…" : !seated ? "You are watching." : open.length ? "Send the link to fill the open seats." : "Everyone is seated.";
  return h("section.room", { class: !connected && "dropped" },
    h("p", { role: "status" }, state),
    !seated && open.length > 0 && h("div.join", {},
      nameField(app, () => app.rooms.sit(open[0])),
      open.map((seat) => h("button.primary.sit", { onclick: () => app.rooms.sit(seat) }, `Sit as ${scene.seats[seat].name}`))),
    seated && open.length > 0 && h("button.secondary", { onclick: () => app.share() }, "Copy the link"));
}

export function openRoomView(app) {
  return [
    h("div.online", {},
      nameField(app, () => app.rooms.open()),
      h("button.secondary.open-room", { onclick: () => app.rooms.open() }, "Open a room")),
    h("p.tip", {}, "In a room you take the first human seat, and friends take the others by its link."),
  ];
}

export function waitingView(room) {
  return h("main.splash", {}, h("h1", {}, "Parlor"), h("progress"), h("p", { role: "status" }, `Joining room ${room.id}…`), h("a", { href: "#" }, "Menu"));
}
