// A room's view, in words.

const ENDINGS = {
  resignation: "by resignation",
  timeout: "on time",
  abandonment: "by abandonment",
  agreement: "by agreement",
  repetition: "by repetition",
  length: "at the limit of moves",
};

const listing = new Intl.ListFormat("en-GB");

export const sentence = (phrase) => `${phrase[0].toUpperCase()}${phrase.slice(1)}.`;

export const namesOf = (view, seats) => listing.format(seats.map((seat) => view.snapshot.seats[seat].name));

export const isOver = (view) => Boolean(view.snapshot.ending);

/** Returns the seats whose people have yet to agree to a rematch. */
export function yetToAgree({ snapshot, open, replaced = [], rematch = [] }) {
  const isPerson = (seat) => !snapshot.seats[seat].bot || (snapshot.gone?.includes(seat) && !replaced.includes(seat));
  return [...snapshot.seats.keys()].filter((seat) => isPerson(seat) && !open.includes(seat) && !rematch.includes(seat));
}

/** Tells of an offer of the viewer's that has gone without a move. It is "" where a new offer outdates that. */
export function newsOf(view, before) {
  const { version, viewer, offers } = view.snapshot;
  if (version !== before.snapshot.version) return null;
  if (before.snapshot.offers?.includes(viewer) && !offers) return "The draw is off.";
  if (before.rematch?.includes(viewer) && !view.rematch) return "The rematch is off.";
  const offered = (offers && !before.snapshot.offers) || (view.rematch && !before.rematch);
  return offered ? "" : null;
}

/** Says how one of a room's games ended. */
export function outcome(view, { winners, ending, scores }) {
  const how = ENDINGS[ending] ?? scores?.join("–") ?? "";
  const alone = view.snapshot.seats.length === 1;
  const who = winners ? `${namesOf(view, winners)} won` : alone ? "Not won" : "Drawn";
  return `${who} ${how}`.trim();
}

/** Returns what the menu keeps and shows of a room. */
export function listEntry(id, view) {
  const { game, seats, viewer, turn } = view.snapshot;
  const others = [...seats.keys()].filter((seat) => seat !== viewer && !view.open.includes(seat));
  const asked = view.rematch && !view.rematch.includes(viewer);
  const myTurn = turn === viewer && !seats[viewer].bot && view.open.length === 0;
  return { id, game, names: namesOf(view, others), state: stateOf(view, myTurn, asked), urgent: myTurn || asked };
}

function stateOf(view, myTurn, asked) {
  if (asked) return "rematch?";
  if (isOver(view)) return "finished";
  if (view.open.length > 0) return "seat open";
  return myTurn ? "your turn" : "their turn";
}
