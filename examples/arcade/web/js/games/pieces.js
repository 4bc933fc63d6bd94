// What the boards have in common. They are SVG, in which a cell is 100 units wide.

import { h, range } from "../dom.js";
import { isSmall } from "../viewport.js";

export const PITCH = 100;
export const EASE = "cubic-bezier(.3, 0, .2, 1)";

const fileName = (col) => String.fromCharCode(97 + col);

/** A board of named cells, with a1 at the bottom left, or if it is flipped at the top right. */
export function grid(width, height, flipped = false) {
  const place = (cell) => [cell.charCodeAt(0) - 97, Number(cell.slice(1)) - 1];
  const x = (col) => ((flipped ? width - 1 - col : col) + 0.5) * PITCH;
  const y = (row) => ((flipped ? row : height - 1 - row) + 0.5) * PITCH;
  return {
    width, height, flipped, place, x, y,
    cells: range(width * height).map((i) => fileName(i % width) + (Math.floor(i / width) + 1)),
    centre: (cell) => [x(place(cell)[0]), y(place(cell)[1])],
  };
}

/** A picture, with its view given as left, top, width and height. */
export const picture = (label, view, ...children) => h("svg.picture", { viewBox: view.join(" "), role: "img", "aria-label": label }, children);

/** Puts things at a point. They are wrapped twice, so that the inner group can be animated about that point. */
export function at([x, y], { key, ...attributes }, ...children) {
  return h("g", { key, transform: `translate(${x} ${y})` }, h("g", attributes, children));
}

/** A rectangle about the origin. */
export function slab(name, width, height, radius, drop = 0) {
  return h("rect", { class: name, x: -width / 2, y: drop - height / 2, width, height, rx: radius });
}

/** A wooden frame around a grid, with the names of its files and ranks. */
export function frame(cells, margin, lettered = true) {
  const { width, height } = cells;
  const box = { x: -margin, y: -margin, width: width * PITCH + 2 * margin, height: height * PITCH + 2 * margin, rx: margin * 0.45 };
  const side = Math.max(width, height); // the more cells, the smaller a unit is on the screen
  const size = Math.min(isSmall() ? 3.6 * side + 6 : 2.4 * side + 6, margin * 0.9);
  const label = (x, y, text) => h("text.coordinate", { x, y, "font-size": size }, text);
  return h("g.frame", {},
    h("rect.edge", { ...box, y: box.y + margin * 0.2 }), h("rect.wood", box), h("rect.grain", box),
    lettered && range(width).map((col) => label(cells.x(col), height * PITCH + margin * 0.55, fileName(col))),
    lettered && range(height).map((row) => label(-margin * 0.55, cells.y(row), row + 1)));
}

/** The view that holds a frame, with room for more below it. */
export const framed = ({ width, height }, margin, below = 0) =>
  [-margin, -margin, width * PITCH + 2 * margin, height * PITCH + 2.2 * margin + below];

const EMBLEMS = [
  "M0-.9a.9.9 0 0 0 0 1.8a.9.9 0 0 0 0-1.8",
  "M0-1.15L1.1.8H-1.1z",
  "M-.85-.85h1.7v1.7h-1.7z",
  "M0-1.2L1.1 0 0 1.2-1.1 0z",
];

/** A seat's own shape, so that its colour is never the only sign. */
export const emblem = (seat, size) => h("path.emblem", { d: EMBLEMS[seat], transform: `scale(${size})` });

/** A round playing piece. */
export function stone(seat, r) {
  return [h("circle.shadow", { r, cx: r * 0.1, cy: r * 0.18 }), h("circle.paint", { r }), h("circle.gloss", { r }), emblem(seat, r * 0.3)];
}

/** Four corners around a cell. */
export function brackets(width, height = width) {
  const corner = ([x, y]) => `M${x * (width / 2 - 22)} ${(y * height) / 2}h${x * 12}q${x * 10} 0 ${x * 10} ${-y * 10}v${-y * 12}`;
  const d = [[1, 1], [1, -1], [-1, 1], [-1, -1]].map(corner).join("");
  return [h("path.halo", { d }), h("path.brackets", { d })];
}

export const cross = (size) => h("path.cross", { d: `M${-size} ${-size}L${size} ${size}M${size} ${-size}L${-size} ${size}` });

/** Marks the cells that a refusal names. */
export function trouble(board, { cells = [] }) {
  return h("g.trouble", {}, cells.map((cell) => at(board.centre(cell), {}, slab("", 88, 88, 12))));
}

/** Sets a new piece down. */
export function drop(element, delay = 0) {
  element?.animate({ scale: [1.35, 1], opacity: [0, 1] }, { duration: 220, delay, easing: EASE, fill: "backwards" });
}

/** Slides a piece to where it is, from an offset. */
export function slide(element, [dx, dy], timing) {
  element?.animate({ translate: [`${dx}px ${dy}px`, "0 0"] }, { easing: EASE, fill: "backwards", ...timing });
}

export const offset = ([x1, y1], [x2, y2]) => [x1 - x2, y1 - y2];
