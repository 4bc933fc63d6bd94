import { h } from "../dom.js";
import { isSmall, isWide } from "../viewport.js";
import { at, brackets, cross, drop, frame, framed, grid, picture, PITCH, slab, trouble } from "./pieces.js";
import { sign } from "./signs.js";

export const pause = 800;

const RACK = 250; // how much room the hand takes, below the board or beside it
const TILE_PITCH = 108; // in the hand, before the tiles there are enlarged

export function board(scene, { sample }) {
  const b = scene.board;
  const cells = grid(b.width, b.height, scene.flipped);
  const margin = isSmall() ? 54 : 70;
  const beside = isWide();
  const view = framed(cells, margin);
  if (!sample) view[beside ? 2 : 3] += RACK;
  return picture(`Tiles on the board: ${b.tiles?.length ?? 0}`, view,
    frame(cells, margin, !sample),
    h("rect.baize", { x: -6, y: -6, width: b.width * PITCH + 12, height: b.height * PITCH + 12, rx: 12 }),
    h("g.wells", {}, cells.cells.map((cell) => well(cells, cell, sample ? {} : b))),
    h("g.tiles", {}, b.tiles?.map((t) => oldTile(cells, t, scene.last))),
    h("g.signs", {}, b.signs?.map((s, i) => ghost(cells, s, b.signs.slice(i + 1)))),
    h("g.laying", {}, b.laid?.map((t) => laidTile(cells, t, b.legal))),
    b.hover && at(cells.centre(b.hover), { key: "hover", class: "hover" }, slab("", 94, 94, 11)),
    b.cursor && at(cells.centre(b.cursor), { key: "cursor", class: "cursor" }, brackets(100)),
    trouble(cells, scene.notice),
    !sample && rack(scene, margin, beside));
}

export const legend = () => [
  h("span.legend", {}, h("i.swatch.playable"), "a tile fits, whatever the sum"),
  h("span.legend", {}, h("i.swatch.blocked"), "the run would be too long"),
];

function well(cells, cell, { playable, blocked, centre }) {
  const kind = playable?.includes(cell) ? "playable" : blocked?.includes(cell) && "blocked";
  const star = "M0-26L7-7 26 0 7 7 0 26-7 7-26 0-7-7z";
  return at(cells.centre(cell), { class: ["well", kind], "data-target": `cell:${cell}` },
    slab("", 94, 94, 9),
    cell === centre ? h("path.star", { d: star }) : kind === "playable" && h("circle", { r: 10 }),
    kind === "blocked" && cross(11));
}

function tile(value) {
  return [
    slab("shadow", 94, 94, 13, 7),
    slab("side", 90, 88, 12, 4),
    slab("face", 90, 86, 12, -4),
    h("text", { y: -3 }, value),
  ];
}

function oldTile(cells, { cell, value }, last) {
  const latest = last?.cells?.includes(cell) && `latest seat-${last.seat}`;
  return at(cells.centre(cell), { key: cell, class: ["tile", latest], "data-tile": cell }, tile(value));
}

function laidTile(cells, { cell, value }, legal) {
  const attributes = { key: cell, class: ["tile", "laid", legal && "legal"], "data-target": `cell:${cell}`, "data-drag": "tile" };
  return at(cells.centre(cell), attributes, tile(value));
}

/** A marked move's tile. One that a later sign would cover peeps out at its corner. */
function ghost(cells, { kind, at: cell, value }, later) {
  const covered = later.some((other) => other.at === cell);
  return sign(kind, cells.centre(cell),
    h("g", { transform: covered && "translate(-12 -12)" }, slab("solid", 84, 84, 12), h("text", {}, value)));
}

/** The viewer's hand, and then the bag, in a line along the board. */
function rack({ board: { width, height, hand = [], bag }, myTurn }, margin, beside) {
  const [length, depth] = beside ? [height * PITCH, width * PITCH] : [width * PITCH, height * PITCH];
  const zoom = Math.min(isSmall() ? 1.95 : 1.6, (length + 2 * margin) / ((hand.length + 1.3) * TILE_PITCH));
  const span = hand.length * TILE_PITCH * zoom;
  const bagAt = length + margin - 55 * zoom;
  const middle = Math.min(length / 2, bagAt - 70 * zoom - span / 2);
  const place = (along, out = 0) => (beside ? [depth + margin + 135 + out, along] : [along, depth + margin + 132 + out]);

  const held = ({ value, laid, picked }, slot) => {
    const attributes = {
      key: slot,
      class: ["tile", "held", laid && "gone", picked && "picked"],
      "data-target": `hand:${slot}`,
      "data-drag": myTurn && !laid && "tile",
    };
    return at(place(middle - span / 2 + (slot + 0.5) * TILE_PITCH * zoom), attributes,
      h("g", { transform: `scale(${zoom})` }, tile(value)),
      !isSmall() && h("text.shortcut", beside ? { x: 94 } : { y: 104 }, slot + 1));
  };
  const ledge = beside ? [76, span + 40] : [span + 40, 76];
  return h("g.rack", {},
    hand.length > 0 && at(place(middle, beside ? 72 : 86), { key: "ledge" }, slab("ledge", ...ledge, 18), slab("grain", ...ledge, 18)),
    hand.map(held),
    at(place(bagAt, beside ? 0 : 28), { key: "bag", class: "bag" }, bagView(bag, Math.min(zoom / 1.6, 1.1))));
}

function bagView(count, zoom) {
  return h("g", { transform: `scale(${zoom})` },
    h("path", { d: "M-34-82Q0-68 34-82L20-50C70-20 84 72 40 76H-40C-84 72-70-20-20-50z" }),
    h("path.cord", { d: "M-24-50H24" }),
    h("text", { y: 20 }, count));
}

export function animate(element, { last }) {
  last.cells?.forEach((cell, i) => drop(element.querySelector(`[data-tile="${cell}"]`), i * 70));
}
