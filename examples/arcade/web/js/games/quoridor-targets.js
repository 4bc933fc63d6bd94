// What a pointer can hit on a board of Quoridor. The shapes are unseen, and later ones lie on top.

import { h } from "../dom.js";
import { device } from "../pointer.js";
import { at, PITCH, slab } from "./pieces.js";

/** Returns the middle of the wall that a cell names. */
export function wallMiddle(cells, cell) {
  const [x, y] = cells.centre(cell);
  const half = cells.flipped ? -PITCH / 2 : PITCH / 2;
  return [x + half, y - half];
}

/**
 * Grooves are wider than they look, except beside the squares that the pawn can step to.
 * With a wall in hand the whole board is theirs: any place means the nearest crossing.
 */
export function targets(cells, b) {
  const touch = device() === "touch";
  const chosen = b.previews?.find(({ chosen }) => chosen);
  const forgiving = b.holding && (touch || !chosen);
  const reach = forgiving ? 14 : touch ? 28 : 17;
  const stepSide = forgiving ? 40 : touch ? 62 : 74;

  const square = (cell, side) => at(cells.centre(cell), { "data-target": `cell:${cell}` }, slab("hit", side, side, 0));
  const crossings = cells.cells
    .filter((cell) => cells.place(cell)[0] < b.width - 1 && cells.place(cell)[1] < b.height - 1)
    .map((cell) => new Crossing(cells, cell));
  // A crossing keeps the way of the last preview, so that a wall does not spin as the pointer runs along a groove.
  const way = forgiving ? b.holding : b.previews?.at(-1).vertical ? "v" : "h";
  return h("g.targets", {},
    h("g.cells", {}, cells.cells.map((cell) => square(cell, PITCH))),
    h("g.crossings", {}, crossings.map((c) => (forgiving ? c.surroundings(way) : c.centre(way, reach)))),
    h("g.arms", {}, crossings.map((c) => c.arms(reach))),
    h("g.landings", {}, b.steps?.map((cell) => square(cell, stepSide))),
    chosen && at(wallMiddle(cells, chosen.at), { key: "chosen", "data-target": `wall:${chosen.name}`, "data-drag": "wall" },
      slab("hit", 70, 70, 0)));
}

/** Where four squares meet. Its part of the board goes half way to the next crossing, or to the edge. */
class Crossing {
  constructor(cells, cell) {
    const extent = (position, edge) => (Math.abs(position - edge) === PITCH ? PITCH : PITCH / 2);
    this.cell = cell;
    [this.x, this.y] = wallMiddle(cells, cell);
    [this.left, this.right] = [-extent(this.x, 0), extent(this.x, cells.width * PITCH)];
    [this.top, this.bottom] = [-extent(this.y, 0), extent(this.y, cells.height * PITCH)];
  }

  surroundings(way) {
    return this.#part(way, this.left, this.top, this.right, this.bottom);
  }

  centre(way, reach) {
    return this.#part(way, -reach, -reach, reach, reach);
  }

  /** The four grooves that meet here. */
  arms(reach) {
    return [
      this.#part("h", this.left, -reach, -reach, reach),
      this.#part("h", reach, -reach, this.right, reach),
      this.#part("v", -reach, this.top, reach, -reach),
      this.#part("v", -reach, reach, reach, this.bottom),
    ];
  }

  #part(way, left, top, right, bottom) {
    const box = { x: this.x + left, y: this.y + top, width: right - left, height: bottom - top };
    return h("rect.hit", { ...box, "data-target": `wall:${this.cell}${way}` });
  }
}
