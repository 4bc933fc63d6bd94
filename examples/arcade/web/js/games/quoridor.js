import { h, range } from "../dom.js";
import { at, brackets, cross, drop, emblem, frame, framed, grid, offset, picture, PITCH, slab, slide, trouble } from "./pieces.js";

export const pause = 550;

export const repeats = ["key:r", "key:w", "key:p"];

const MARGIN = 62;
const SQUARE = 80; // the rest of a cell is groove

export function board(scene, { sample }) {
  const b = scene.board;
  const cells = grid(b.width, b.height);
  const racks = sample ? 0 : 120;
  const [left, top, width, height] = framed(cells, MARGIN);
  const wide = racks && matchMedia("(min-aspect-ratio: 1)").matches;
  return picture(`Pawns on ${b.pawns.join(", ")}`, wide ? [left - racks, top, width + 2 * racks, height] : [left, top, width, height],
    frame(cells, MARGIN, !sample),
    h("rect.grooves", { x: -4, y: -4, width: b.width * PITCH + 8, height: b.height * PITCH + 8, rx: 10 }),
    h("g.squares", {}, cells.cells.map((cell) => square(cells, cell))),
    h("rect.grain", { width: b.width * PITCH, height: b.height * PITCH }),
    b.goals.map((goal, seat) => goalLine(cells, goal, seat)),
    wide && scene.seats.map(({ score }, seat) => spareWalls(cells, seat, score, scene.seats.length)),
    h("g.paths", {}, b.paths?.map((path, seat) => pathLine(cells, path, seat))),
    h("g.steps", { class: `seat-${scene.viewer}` }, b.steps?.map((cell) => at(cells.centre(cell), {}, h("circle.step", { r: 13 })))),
    h("g.walls", {}, b.walls?.map((w) => at(middle(cells, w), { key: w.name, "data-wall": w.name }, wall(w, w.name === scene.last?.move)))),
    h("g.pawns", {}, b.pawns.map((cell, seat) => at(cells.centre(cell), { key: seat, class: `pawn seat-${seat}` }, pawn(seat)))),
    cursor(cells, b, scene.viewer),
    trouble(cells, scene.notice),
    !sample && targets(cells, b));
}

function square(cells, cell) {
  return at(cells.centre(cell), {}, slab("side", SQUARE, SQUARE, 7, 4), slab("top", SQUARE, SQUARE, 7));
}

/** An inlay along the edge that a seat must reach. */
function goalLine(cells, goal, seat) {
  const [[x1, y1], [x2, y2]] = [cells.centre(goal[0]), cells.centre(goal.at(-1))];
  const out = (position) => (position < PITCH ? -62 : 62);
  const d = y1 === y2 ? `M${Math.min(x1, x2) - 36} ${y1 + out(y1)}H${Math.max(x1, x2) + 36}` : `M${x1 + out(x1)} ${Math.min(y1, y2) - 36}V${Math.max(y1, y2) + 36}`;
  return h("path.goal", { key: seat, class: `seat-${seat}`, d });
}

/** A seat's walls in hand, beside the board. */
function spareWalls({ width, height }, seat, count, players) {
  const [right, low] = players === 2 ? [seat === 1, seat === 0] : [seat >= 2, seat === 0 || seat === 3];
  const x = right ? width * PITCH + MARGIN + 66 : -MARGIN - 66;
  const y = (i) => (low ? height * PITCH - 14 - i * 27 : 14 + i * 27);
  return h("g.spare", { key: `spare ${seat}`, class: `seat-${seat}` },
    at([x, y(-1)], {}, h("circle.paint", { r: 19 }), emblem(seat, 8)),
    range(Math.min(count, Math.floor(height * 1.6))).map((i) => at([x, y(i + 0.6)], {}, slab("shadow", 92, 17, 4, 4), slab("plank", 92, 17, 4))));
}

function pathLine(cells, path, seat) {
  const shift = [-9, 9, -18, 18][seat]; // so that paths which share cells all show
  const points = path.map((cell) => cells.centre(cell).map((n) => n + shift)).join(" ");
  return [h("polyline.path.outline", { points }), h("polyline.path", { class: `seat-${seat}`, points })];
}

const middle = (cells, w) => offset(cells.centre(w.at), [-PITCH / 2, PITCH / 2]);
const size = ({ vertical }) => (vertical ? [20, 184] : [184, 20]);

function wall(w, latest) {
  const [width, height] = size(w);
  return [
    h("g", { transform: "translate(5 0)" }, slab("shadow", width + 2, height + 4, 6, 8)),
    slab("plank-side", width, height, 4, 1), slab("plank", width, height, 4, -6), latest && h("circle.latest", { r: 4.5, cy: -6 }),
  ];
}

function pawn(seat) {
  const body = "M-8-14C-8 4-14 12-24 18Q-27 30 0 31Q27 30 24 18C14 12 8 4 8-14z";
  return [
    h("ellipse.shadow", { cx: 5, cy: 25, rx: 30, ry: 12 }),
    h("path.paint", { d: body }), h("path.gloss", { d: body }),
    h("circle.paint", { r: 20, cy: -22 }), h("circle.gloss", { r: 20, cy: -22 }),
    h("g", { transform: "translate(0 17)" }, emblem(seat, 7)),
  ];
}

function cursor(cells, b, viewer) {
  const verdict = b.legal ? "legal" : "illegal";
  if (b.preview) {
    return at(middle(cells, b.preview), { key: "preview", class: `preview ${verdict}` }, slab("", ...size(b.preview), 5), !b.legal && cross(15));
  }
  const resting = b.cursor === b.pawns[viewer];
  return b.cursor && at(cells.centre(b.cursor), { key: "cursor", class: ["cursor", !resting && verdict] }, brackets(86), !resting && !b.legal && cross(9));
}

/** What a pointer can hit. Grooves are wider than they look, except beside the squares that the pawn can step to. */
function targets(cells, b) {
  const hit = (cell, side) => at(cells.centre(cell), { "data-target": `cell:${cell}` }, slab("hit", side, side, 0));
  const corners = cells.cells.filter((cell) => cells.place(cell)[0] < b.width - 1 && cells.place(cell)[1] < b.height - 1);
  const reach = matchMedia("(pointer: coarse)").matches ? 28 : 17;
  return h("g.targets", {},
    cells.cells.map((cell) => hit(cell, PITCH)),
    corners.map((cell) => crossing(cells, cell, reach, b.preview)),
    h("g.steps", {}, b.steps?.map((cell) => hit(cell, SQUARE - 6))));
}

/**
 * The four grooves that meet at a wall's middle, each as far as the next crossing's or the board's edge.
 * The crossing itself keeps the way of the preview, so that a wall does not spin as the pointer runs along a groove.
 */
function crossing(cells, cell, reach, preview) {
  const [x, y] = middle(cells, { at: cell });
  const arm = (position, edge) => (Math.abs(position - edge) === PITCH ? PITCH : PITCH / 2);
  const part = (way, left, top, right, bottom) => h("rect.hit", {
    x: x + left, y: y + top, width: right - left, height: bottom - top,
    "data-target": `wall:${cell}${way}`, "data-preview": preview?.name !== cell + way,
  });
  return [
    part("h", -arm(x, 0), -reach, -reach, reach), part("h", reach, -reach, arm(x, cells.width * PITCH), reach),
    part("v", -reach, -arm(y, 0), reach, -reach), part("v", -reach, reach, reach, arm(y, cells.height * PITCH)),
    part(preview?.vertical ? "v" : "h", -reach, -reach, reach, reach),
  ];
}

export function animate(element, { last, board }) {
  if (!last.cells) return drop(element.querySelector(`[data-wall="${last.move}"]`));
  const [from, to] = last.cells.map(grid(board.width, board.height).centre);
  slide(element.querySelector(`.pawn.seat-${last.seat}`), offset(from, to), { duration: 260 });
}
