// What the menu shows of online rooms.

import { h } from "./dom.js";
import { nameField } from "./parts.js";
import { withSeatForFriend } from "./rooms.js";

export function openRoomView(app) {
  const { opening } = app.rooms;
  const open = () => app.rooms.open();
  return [
    h("div.online", {},
      nameField(app, open),
      h("button.secondary.open-room", { onclick: open, "aria-busy": opening && "true" }, "Open a room")),
    h("p.tip", { class: opening?.struggling && "struggling", role: "status" }, tip(opening, app.reply.setup.seats)),
  ];
}

function tip(opening, seats) {
  if (opening) return opening.struggling ? "The server does not answer. Trying again…" : "Opening a room…";
  const friends = withSeatForFriend(seats).filter(({ bot }) => !bot).length - 1;
  if (friends === 0) return "A room has a link at which friends can watch you play.";
  return `A room has a link to send, and ${friends === 1 ? "a seat for a friend" : `seats for ${friends} friends`}.`;
}

/** The rooms in which this browser has a seat. */
export function roomListView(app) {
  const { listed } = app.rooms;
  return app.hasRooms && listed.length > 0 && h("section.my-rooms", {},
    h("h2", {}, "Your rooms"),
    h("ul", {}, listed.map((room) => listedView(app, room))));
}

function listedView(app, { id, game, names, state, urgent }) {
  const title = app.samples.find((sample) => sample.game === game)?.title ?? "A room";
  return h("li", { key: id },
    h("a", { href: `#room=${id}` },
      h("span.what", {}, h("b", {}, title), names && [" with ", h("bdi", {}, names)]),
      h("span.state", { class: urgent && "urgent" }, state)));
}
