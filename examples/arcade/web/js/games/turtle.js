import { h } from "../dom.js";
import { isSmall, isTall } from "../viewport.js";
import { at, emblem, offset, picture, PITCH, slab } from "./pieces.js";
import { arrow, ring } from "./signs.js";

export const pause = 1100;

const STEP = 120; // the milliseconds that a turtle takes from tile to tile

/** Says where things lie. A tall screen turns the track on end. The die is in the pond, if there is room for one. */
function layout({ board: b, flipped }, sample) {
  const onEnd = !sample && isTall() && b.width > b.height;
  const [width, height] = (onEnd ? [b.height, b.width] : [b.width, b.height]).map((tiles) => tiles * PITCH);
  const centre = (tile) => {
    const { col, row } = b.track[tile - 1];
    const [x, y] = (onEnd ? [row, col] : [col, b.height - 1 - row]).map((n) => (n + 0.5) * PITCH);
    return flipped ? [width - x, height - y] : [x, y];
  };
  const middle = [width / 2, height / 2];
  const roomy = b.track.every((_, i) => offset(centre(i + 1), middle).some((n) => Math.abs(n) >= 1.4 * PITCH));
  const die = roomy ? offset(middle, [0, 24]) : [width / 2, height + 90];
  return { width, height, onEnd, centre, middle, die, below: roomy ? 0 : 190 };
}

export function board(scene, { sample }) {
  const b = scene.board;
  const table = layout(scene, sample);
  const margin = isSmall() ? 10 : 26;
  const box = { x: -margin, y: -margin, width: table.width + 2 * margin, height: table.height + table.below + 2 * margin, rx: 34 };
  const pond = { x: PITCH + 14, y: PITCH + 14, width: table.width - 2 * PITCH - 28, height: table.height - 2 * PITCH - 28, rx: 46 };
  const rollable = scene.myTurn && !b.deciding;
  const walker = (seat) => ({ key: seat, class: ["walker", `seat-${seat}`, scene.seats[seat].acting && "acting"] });
  return picture(`Turtles on tiles ${b.pawns.join(", ")}`, [box.x, box.y, box.width, box.height + 8],
    h("rect.shadow", { ...box, y: box.y + 8 }), h("rect.sand", box),
    !table.below && h("rect.pond", pond),
    h("path.trail", { d: b.track.map(({ next }, i) => `M${table.centre(i + 1)}L${table.centre(next)}`).join("") }),
    b.shortcutFrom > 0 && shortcut(table, b),
    h("g.track", {}, b.track.map((space, i) => tile(table, b, space, i + 1))),
    at(offset(table.die, [0, 34]), { key: "die", class: "die", "data-target": rollable && "choice:0" },
      slab("hit", 150, 150, 0), die(b.die)),
    h("text.aim", { x: table.die[0], y: table.die[1] + 38 }, `${b.tokensToWin} ${b.tokensToWin === 1 ? "token" : "tokens"} to win`),
    h("g.turtles", {}, b.pawns.map((_, seat) => at(spot(table, b, seat), walker(seat), turtle(b, seat)))),
    h("g.signs", {}, b.signs?.map((s) => signView(table, s))));
}

function signView(table, { kind, from, at }) {
  return from ? arrow(kind, table.centre(from), table.centre(at), 40) : ring(kind, table.centre(at), 96);
}

/** Stepping stones that bow towards the middle, with their price. */
function shortcut(table, { shortcutFrom, shortcutTo, shortcutCost }) {
  const [from, to] = [table.centre(shortcutFrom), table.centre(shortcutTo)];
  const half = from.map((n, i) => (n + to[i]) / 2);
  const inward = offset(table.middle, half);
  const bow = inward.map((n) => (n / (Math.hypot(...inward) || 1)) * (table.onEnd ? 120 : 150));
  const bent = (point, share) => point.map((n, i) => n + bow[i] * share);
  return h("g.shortcut", {},
    h("path", { d: `M${from}C${bent(from, 4 / 3)} ${bent(to, 4 / 3)} ${to}` }),
    at(bent(half, 1), {}, isSmall() ? slab("toll", 124, 50, 25) : slab("toll", 84, 34, 17), h("text", {}, `pay ${shortcutCost}`)));
}

const ICONS = {
  finish: "M-12 16V-20M-12-18H16L9-9 16 0H-12",
  jail: "M-18-18H18V14H-18zM-6-18V14M6-18V14",
  steal: "M-24-8Q0-18 24-8Q24 10 10 9Q4 8 0 3Q-4 8-10 9Q-24 10-24-8zM-14-2h5M9-2h5",
  fork: "M0 16V2L-14-14M0 2L14-14M-15-5V-15H-5M15-5V-15H5",
  stop: "M-7-18H7L17-8V5L7 15H-7L-17 5V-8z",
};

function tile(table, b, { kind, tokens, next }, number) {
  const role = kind !== "plain" ? kind : number === 1 ? "finish" : number === b.shortcutFrom ? "fork" : null;
  const amount = tokens > 0 ? `+${tokens}` : tokens < 0 ? `−${-tokens}` : "";
  const [dx, dy] = offset(table.centre(next), table.centre(number));
  return at(table.centre(number), { class: ["space", role ?? (tokens > 0 ? "gain" : tokens < 0 && "loss")] },
    slab("shadow", 86, 86, 20, 4), slab("top", 86, 86, 20),
    isSmall() ? boldFace(number, role, amount) : fineFace(number, role, amount),
    h("path.arrow", { d: "M47-6L53 0 47 6", transform: `rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})` }));
}

function fineFace(number, role, amount) {
  return [
    h("text.number", { x: -26, y: -28 }, number),
    role && [h("path.icon", { d: ICONS[role] }), h("text.word", { y: 29 }, `${role} ${amount}`)],
    !role && amount && [h("circle.coin", { r: 25, cy: 6 }), h("text.amount", { y: 6 }, amount)],
  ];
}

/** On a phone a tile has two large lines: its number, and what it does. */
function boldFace(number, role, amount) {
  return [
    h("text.number", { y: -23 }, number),
    role && h("path.icon", { d: ICONS[role], transform: `translate(${amount ? -20 : 0} 20) scale(${amount ? 0.8 : 1.1})` }),
    amount && h("text.amount", { x: role ? 18 : 0, y: 17 }, amount),
  ];
}

const sharing = (b, seat) => [...b.pawns.keys()].filter((other) => b.pawns[other] === b.pawns[seat]);

/** Where a turtle stands. Those on one tile share it. */
function spot(table, b, seat) {
  const group = sharing(b, seat);
  const shift = group.length === 1 ? [0, 0] : [[22, 20], [-22, -20], [-22, 20], [22, -20]][group.indexOf(seat)];
  return offset(table.centre(b.pawns[seat]), shift);
}

function turtle(b, seat) {
  return h("g", { transform: `scale(${sharing(b, seat).length === 1 ? 1.12 : 0.76})` },
    h("circle.aura", { r: 38 }),
    h("ellipse.shadow", { rx: 26, ry: 26, cy: 8, cx: 2 }),
    h("path.limbs", { d: "M-20-13L20 21M20-13L-20 21" }),
    h("circle.head", { r: 12, cy: -24 }),
    h("path.mask", { d: "M-9-27H9" }), h("path.eyes", { d: "M-4.5-27h.1M4.5-27h.1" }),
    at([0, 5], {}, h("circle.paint", { r: 22 }), h("circle.gloss", { r: 22 }), h("circle.rim", { r: 16 }), emblem(seat, 8)),
    b.jailed[seat] && h("path.bars", { d: "M-32-37H32V35H-32zM-16-37V35M16-37V35" }));
}

const DOTS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]; // places on a 3×3 grid

function die(face) {
  const dot = (i) => h("circle", { cx: ((i % 3) - 1) * 20, cy: (Math.floor(i / 3) - 1) * 20, r: 7 });
  return [slab("shadow", 80, 80, 17, 6), slab("cube", 78, 78, 16), face && face < DOTS.length ? DOTS[face].map(dot) : h("text", {}, face || "?")];
}

/** The choices of a decision have a row of their own, so that one roll too many lands on none of them. */
export function choices({ board: { choices, deciding, chosen, marks }, myTurn }) {
  const button = (label, i) => {
    const attributes = { class: [i === chosen && "chosen", marks[i]], "data-target": `choice:${i}`, disabled: !myTurn };
    return h("button.choice", attributes, h("kbd", {}, i + 1), h("span", {}, label));
  };
  return h("div.decision", {}, deciding && choices.map(button));
}

export function animate(element, scene) {
  const { last, board: b } = scene;
  if (last.die) element.querySelector(".die").animate({ rotate: ["-200deg", "0deg"], scale: [0.5, 1] }, { duration: 300, easing: "ease-out" });
  if (!last.path) return;
  const table = layout(scene);
  const steps = last.path.slice(0, -1).map((tile) => offset(table.centre(tile), spot(table, b, last.seat)));
  const frames = [...steps, [0, 0]].map(([x, y]) => ({ translate: `${x}px ${y}px`, easing: "ease-in-out" }));
  element.querySelector(`.walker.seat-${last.seat}`).animate(frames, { duration: STEP * steps.length, delay: 200, fill: "backwards" });
}
