// Beside the board of an online room: who is there, what the room is waiting for, and its finished games.

import { h } from "./dom.js";
import { nameField } from "./parts.js";
import { isOver, namesOf, outcome, yetToAgree } from "./room-words.js";

export function waitingView(room) {
  const state = room.failing ? "The server does not answer. Trying again…" : `Joining room ${room.id}…`;
  return h("main.splash", {},
    h("h1", {}, "Parlor"),
    h("progress"),
    h("p", { role: "status" }, state),
    h("a", { href: "#" }, "Menu"));
}

/** Says whether the person in a seat is here. It is nothing for a bot. */
export function presenceView({ view, connected }, seat) {
  if (view.open.includes(seat) || view.snapshot.seats[seat].bot) return null;
  const here = connected && view.present.includes(seat);
  const label = here ? "here" : connected ? "away" : "unknown";
  return h("span.presence", { class: label, role: "img", "aria-label": label, title: label });
}

/** The one thing that matters most now, with the buttons that answer it. */
export function roomView(app) {
  const concerns = [trouble, watching, replaced, draw, overdue, rematch, openSeats, absence, atEase];
  const { kind, text, controls } = concerns.reduce((found, concern) => found || concern(app, app.room.view), null);
  return h("section.room", { class: kind },
    h("p", { role: kind === "absence" ? "timer" : "status" }, text),
    controls && h("div.answers", { key: kind }, controls));
}

function button(app, selector, label, action) {
  return h(`button.${selector}`, { key: selector, onclick: () => app.rooms.act(action) }, label);
}

function trouble({ room }) {
  if (!room.connected) return { kind: "dropped", text: "Reconnecting…" };
  return room.struggling && { kind: "dropped", text: "The server does not answer. Trying again…" };
}

function watching(app, view) {
  const { viewer, seats } = view.snapshot;
  if (viewer >= 0) return null;
  if (app.room.sitting) return { kind: "joining", text: "Taking your seat…" };
  if (view.open.length === 0) return { kind: "watching", text: "You are watching." };
  const sitButton = (seat) =>
    h("button.primary.sit", { key: seat, onclick: () => app.rooms.sit(seat) }, `Sit as ${seats[seat].name}`);
  const controls = [nameField(app, () => app.rooms.sit(view.open[0])), view.open.map(sitButton)];
  return { kind: "join", text: "You are watching. Sit down to play.", controls };
}

function replaced(app, view) {
  return view.replaced?.includes(view.snapshot.viewer) && {
    kind: "asking",
    text: "A bot has your seat.",
    controls: button(app, "primary.return", "Take it back", { do: "return" }),
  };
}

function draw(app, view) {
  const { offers, viewer, gone } = view.snapshot;
  if (!offers || gone?.includes(viewer)) return null;
  if (offers.includes(viewer)) {
    const controls = button(app, "secondary.withdraw", "Withdraw", { do: "decline" });
    return overdue(app, view) || { kind: "waiting", text: "You offer a draw.", controls };
  }
  // It asks to be confirmed, since an offer can appear under a finger that is on its way to something else.
  const accept = h("button.primary.accept", { "data-target": "key:o" }, "Accept");
  return question(app, `${namesOf(view, offers)} ${offers.length > 1 ? "offer" : "offers"} a draw.`, accept);
}

function rematch(app, view) {
  if (!view.rematch) return null;
  if (view.rematch.includes(view.snapshot.viewer)) {
    const silent = yetToAgree(view);
    const controls = button(app, "secondary.withdraw", "Withdraw", { do: "decline" });
    return { kind: "waiting", text: `Waiting for ${namesOf(view, silent)} to agree.`, controls };
  }
  const accept = button(app, "primary.accept", "Accept", { do: "rematch" });
  return question(app, `${namesOf(view, view.rematch)} would like to play again.`, accept);
}

function question(app, text, accept) {
  return { kind: "asking", text, controls: [accept, button(app, "secondary.decline", "Decline", { do: "decline" })] };
}

/** Returns the first other person whom the room is waiting for, if that holds the viewer up. */
function awaitedOther({ room }, view) {
  const { viewer, gone } = view.snapshot;
  const heldUp = isOver(view) ? view.rematch?.includes(viewer) : !gone?.includes(viewer);
  return heldUp && room.awaited.find(({ seat }) => seat !== viewer);
}

function overdue(app, view) {
  const wait = awaitedOther(app, view);
  if (!wait || wait.left > 0) return null;
  const { seat } = wait;
  const othersRemain = view.snapshot.seats.length - (view.snapshot.gone?.length ?? 0) > 2;
  const claim = button(app, "primary.claim", othersRemain ? "Count them out" : "Claim the win", { do: "claim", seat });
  return {
    kind: "asking",
    text: `${namesOf(view, [seat])} ${view.present.includes(seat) ? "is not moving" : "has left"}.`,
    controls: [!isOver(view) && claim, button(app, "secondary.seat-bot", "Seat a bot", { do: "bot", seat })],
  };
}

function openSeats(app, view) {
  const [seat] = view.open;
  if (seat === undefined) return null;
  return {
    kind: "inviting",
    text: view.open.length > 1 ? "Send the link to fill the open seats." : "Send the link to a friend.",
    controls: [
      h("button.primary.invite", { onclick: () => app.share() }, "Copy the link"),
      button(app, "secondary.seat-bot", "Seat a bot", { do: "bot", seat }),
    ],
  };
}

function absence(app, view) {
  const wait = awaitedOther(app, view);
  if (!wait || view.present.includes(wait.seat)) return null;
  const seconds = Math.ceil(wait.left / 1000);
  const left = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return { kind: "absence", text: `${namesOf(view, [wait.seat])} is away. You can go on without them in ${left}.` };
}

function atEase(app, view) {
  const { clocks, running, turn, viewer } = view.snapshot;
  const free = clocks && !running && turn === viewer;
  const usual = isOver(view) ? "The game is over." : "Everyone is seated.";
  const state = free ? "Your clock starts after this move." : usual;
  return { kind: "seated", text: view.watchers > 0 ? `${state} ${view.watchers} watching.` : state };
}

/** The room's finished games. Each opens in a tab of its own, so that nobody leaves the room to look. */
export function gamesView({ id, view }) {
  const gameView = (game) =>
    h("li", { key: game.number },
      h("a", { href: `#record=${id}/${game.number}`, target: "_blank" },
        h("span.number", {}, game.number),
        h("span.what", {}, outcome(view, game)),
        h("span.state", {}, "review")));
  return view.games && h("section.room-games", {},
    h("h2", {}, "Games in this room"),
    h("ol", {}, view.games.toReversed().map(gameView)));
}
