import { h, range } from "../dom.js";
import { isWide } from "../viewport.js";
import { at, brackets, cross, drop, emblem, frame, framed, grid, offset, picture, PITCH, slab, slide, trouble } from "./pieces.js";
import { targets, wallMiddle } from "./quoridor-targets.js";
import { arrow, sign } from "./signs.js";

export const pause = 550;

export const repeats = ["key:r", "key:w", "key:p"];

const MARGIN = 62;
const SQUARE = 80; // the rest of a cell is groove
const RACK = 130; // how much room the walls in hand take, below the board or on each side

export function board(scene, { sample }) {
  const b = scene.board;
  const cells = grid(b.width, b.height, scene.flipped);
  const [left, top, width, height] = framed(cells, MARGIN);
  const wide = !sample && isWide();
  const view = wide ? [left - RACK, top, width + 2 * RACK, height] : [left, top, width, height + (sample ? 0 : RACK)];
  return picture(`Pawns on ${b.pawns.join(", ")}`, view,
    frame(cells, MARGIN, !sample),
    h("rect.grooves", { x: -4, y: -4, width: b.width * PITCH + 8, height: b.height * PITCH + 8, rx: 10 }),
    h("g.squares", {}, cells.cells.map((cell) => square(cells, cell))),
    h("rect.grain", { width: b.width * PITCH, height: b.height * PITCH }),
    b.goals.map((goal, seat) => goalLine(cells, goal, seat)),
    wide && scene.seats.map(({ score }, seat) => spareWalls(cells, seat, score, scene.seats.length)),
    b.hover && at(cells.centre(b.hover), { key: "hover", class: "hover" }, slab("", SQUARE, SQUARE, 7)),
    h("g.paths", {}, b.paths?.map((path, seat) => pathLine(cells, path, seat))),
    h("g.steps-to", { class: `seat-${scene.viewer}` }, b.steps?.map((cell) => at(cells.centre(cell), {}, h("circle.step", { r: 13 })))),
    h("g.walls", {}, b.walls?.map((w) => placedWall(cells, w, scene.last))),
    !sample && targets(cells, b),
    h("g.pawns", {}, b.pawns.map((cell, seat) => pawnOn(cells, cell, seat, scene.myTurn && seat === scene.viewer))),
    h("g.signs", {}, b.signs?.map((s) => signView(cells, s))),
    h("g.previews", {}, b.previews?.map((w) => preview(cells, w))),
    b.cursor && cursor(cells, b, scene.viewer),
    trouble(cells, scene.notice),
    !sample && tray(cells, scene, wide));
}

function square(cells, cell) {
  return at(cells.centre(cell), {}, slab("side", SQUARE, SQUARE, 7, 4), slab("top", SQUARE, SQUARE, 7));
}

/** An inlay along the edge that a seat must reach, and its emblem on each square there. */
function goalLine(cells, goal, seat) {
  const [[x1, y1], [x2, y2]] = [cells.centre(goal[0]), cells.centre(goal.at(-1))];
  const out = (position) => (position < PITCH ? -56 : 56);
  const d = y1 === y2
    ? `M${Math.min(x1, x2) - 36} ${y1 + out(y1)}H${Math.max(x1, x2) + 36}`
    : `M${x1 + out(x1)} ${Math.min(y1, y2) - 36}V${Math.max(y1, y2) + 36}`;
  return h("g.goal", { key: `goal ${seat}`, class: `seat-${seat}` },
    goal.map((cell) => at(cells.centre(cell), {}, slab("", SQUARE, SQUARE, 7), emblem(seat, 11))),
    h("path.inlay", { d }));
}

/** A seat's walls in hand, at a corner beside the board. */
function spareWalls({ width, height, flipped }, seat, count, players) {
  const corner = players === 2 ? [seat === 1, seat === 0] : [seat >= 2, seat === 0 || seat === 3];
  const [right, low] = corner.map((side) => side !== flipped);
  const x = right ? width * PITCH + MARGIN + 70 : -MARGIN - 70;
  const pitch = Math.min(27, (height * PITCH / 2 - 150) / Math.max(count, 1)); // the tray has the middle
  const y = (distance) => (low ? height * PITCH - distance : distance);
  const plank = (i) => at([x, y(30 + i * pitch)], {}, slab("shadow", 92, 17, 4, 4), slab("plank", 92, 17, 4));
  return h("g.spare", { key: `spare ${seat}`, class: `seat-${seat}` },
    at([x, y(-13)], {}, h("circle.paint", { r: 19 }), emblem(seat, 8)),
    pitch > 0 && range(count).map(plank));
}

/** A wall each way round, to pick up or to drag. */
function tray({ width, height }, { board, myTurn, seats, viewer }, wide) {
  const usable = myTurn && seats[viewer].score > 0;
  const spare = (way, side) => {
    const point = wide
      ? [-MARGIN - 70, (height * PITCH) / 2 + side * 60]
      : [(width * PITCH) / 2 + side * 90, height * PITCH + MARGIN + 80];
    const attributes = {
      key: way,
      class: ["offered", board.holding === way && "picked", !usable && "idle"],
      "data-target": `spare:${way}`,
      "data-drag": usable && "wall",
    };
    const [across, down] = way === "v" ? [20, 84] : [84, 20];
    return at(point, attributes, slab("dish", wide ? 112 : 160, 112, 16), slab("plank", across, down, 4));
  };
  return h("g.wall-tray", {}, spare("h", -1), spare("v", 1));
}

function pathLine(cells, path, seat) {
  const shift = [-9, 9, -18, 18][seat]; // so that paths which share cells all show
  const points = path.map((cell) => cells.centre(cell).map((n) => n + shift)).join(" ");
  return [h("polyline.path.outline", { points }), h("polyline.path", { class: `seat-${seat}`, points })];
}

const size = ({ vertical }) => (vertical ? [20, 184] : [184, 20]);

function placedWall(cells, w, last) {
  return at(wallMiddle(cells, w.at), { key: w.name, "data-wall": w.name }, wall(w, w.name === last?.move));
}

function wall(w, latest) {
  const [width, height] = size(w);
  return [
    h("g", { transform: "translate(5 0)" }, slab("shadow", width + 2, height + 4, 6, 8)),
    slab("plank-side", width, height, 4, 1), slab("plank", width, height, 4, -6), latest && h("circle.latest", { r: 4.5, cy: -6 }),
  ];
}

function pawnOn(cells, cell, seat, movable) {
  const handle = movable && { "data-target": `cell:${cell}`, "data-drag": "pawn" };
  return at(cells.centre(cell), { key: seat, class: `pawn seat-${seat}`, ...handle }, movable && slab("hit", 60, 60, 0), pawn(seat));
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

function signView(cells, { kind, at, from, wall }) {
  return wall
    ? sign(kind, wallMiddle(cells, at), slab("solid", ...size(wall), 5))
    : arrow(kind, cells.centre(from), cells.centre(at));
}

function preview(cells, w) {
  const attributes = { class: ["preview", w.legal ? "legal" : "illegal", w.chosen && "chosen"] };
  return at(wallMiddle(cells, w.at), attributes, slab("", ...size(w), 5), !w.legal && cross(15));
}

function cursor(cells, b, viewer) {
  const resting = b.cursor === b.pawns[viewer];
  const verdict = !resting && (b.legal ? "legal" : "illegal");
  return at(cells.centre(b.cursor), { key: "cursor", class: ["cursor", verdict] }, brackets(86), verdict === "illegal" && cross(9));
}

export function animate(element, { last, board, flipped }) {
  if (!last.cells) return drop(element.querySelector(`[data-wall="${last.move}"]`));
  const [from, to] = last.cells.map(grid(board.width, board.height, flipped).centre);
  slide(element.querySelector(`.pawn.seat-${last.seat}`), offset(from, to), { duration: 260 });
}
