import { h } from "../dom.js";
import { at, brackets, cross, drop, frame, framed, grid, picture, PITCH, slab, trouble } from "./pieces.js";

export const pause = 800;

const MARGIN = 70;
const RACK = 250; // the height below the board

export function board(scene, { sample }) {
  const b = scene.board;
  const cells = grid(b.width, b.height);
  const latest = scene.pointed < 0 ? (scene.last?.cells ?? []) : [];
  const tiles = (list, kind) =>
    list?.map(({ cell, value }) => at(cells.centre(cell), { key: cell, class: ["tile", kind(cell)], "data-tile": cell }, tile(value)));
  return picture(`${b.tiles?.length ?? 0} tiles on the board`, framed(cells, MARGIN, sample ? 0 : RACK),
    frame(cells, MARGIN, !sample),
    h("rect.baize", { x: -6, y: -6, width: b.width * PITCH + 12, height: b.height * PITCH + 12, rx: 12 }),
    h("g.wells", {}, cells.cells.map((cell) => well(cells, cell, sample ? {} : b))),
    h("g.tiles", {},
      tiles(b.tiles, (cell) => latest.includes(cell) && `latest seat-${scene.last.seat}`),
      tiles(b.laid, () => (b.legal ? "laid legal" : "laid")),
      tiles(b.best, () => "best")),
    b.cursor && at(cells.centre(b.cursor), { key: "cursor", class: "cursor" }, brackets(100)),
    trouble(cells, scene.notice),
    !sample && rack(b));
}

function well(cells, cell, { playable, blocked, centre }) {
  const kind = playable?.includes(cell) ? "playable" : blocked?.includes(cell) && "blocked";
  return at(cells.centre(cell), { class: ["well", kind], "data-target": `cell:${cell}` },
    slab("", 94, 94, 9),
    cell === centre ? h("path.star", { d: "M0-26L7-7 26 0 7 7 0 26-7 7-26 0-7-7z" }) : kind === "playable" && h("circle", { r: 10 }),
    kind === "blocked" && cross(11));
}

function tile(value) {
  return [slab("shadow", 94, 94, 13, 7), slab("side", 90, 88, 12, 4), slab("face", 90, 86, 12, -4), h("text", { y: -3 }, value)];
}

/** The viewer's hand, and the bag. */
function rack({ width, height, hand = [], bag }) {
  const [pitch, middle, y] = [172, (width * PITCH) / 2, height * PITCH + MARGIN + 140];
  const x = (slot) => middle + (slot - (hand.length - 1) / 2) * pitch;
  const held = ({ value, laid }, slot) =>
    at([x(slot), y - 8], { key: slot, class: ["tile", "held", laid && "gone"], "data-target": `hand:${slot}` },
      h("g", { transform: "scale(1.6)" }, tile(value)),
      h("text.shortcut", { y: 104 }, slot + 1));
  return h("g.rack", {},
    hand.length > 0 && at([middle, y + 78], { key: "ledge" }, slab("ledge", hand.length * pitch + 50, 76, 18), slab("grain", hand.length * pitch + 50, 76, 18)),
    hand.map(held),
    at([Math.max(width * PITCH - 30, x(hand.length) + 30), y + 20], { key: "bag", class: "bag" },
      h("path", { d: "M-34-82Q0-68 34-82L20-50C70-20 84 72 40 76H-40C-84 72-70-20-20-50z" }),
      h("path.cord", { d: "M-24-50H24" }),
      h("text", { y: 20 }, bag)));
}

export function animate(element, { last }) {
  last.cells?.forEach((cell, i) => drop(element.querySelector(`[data-tile="${cell}"]`), i * 70));
}
