import { h } from "../dom.js";
import { isSmall } from "../viewport.js";
import { at, brackets, drop, EASE, frame, framed, grid, picture, PITCH, slab, stone, trouble } from "./pieces.js";
import { sign } from "./signs.js";

export const pause = 550;

const MARGIN = 44;

export function board(scene, { sample }) {
  const b = scene.board;
  const cells = grid(b.width, b.height, scene.flipped);
  const box = { x: -4, y: -4, width: b.width * PITCH + 8, height: b.height * PITCH + 8, rx: 8 };
  const faint = (cell) => !b.marks?.some((mark) => mark.cell === cell) && h("circle.paint.faint", { r: 31 });
  return picture(b.lead, framed(cells, MARGIN, sample ? 0 : 48),
    frame(cells, MARGIN, !sample),
    h("rect.field", box), h("rect.grain", box),
    h("g.hollows", {}, cells.cells.map((cell) =>
      at(cells.centre(cell), { "data-target": `cell:${cell}` }, slab("lines", PITCH, PITCH, 0), h("circle.hollow", { r: 6 })))),
    h("g.runs", {}, b.runs?.map((run) => runLine(cells, run))),
    h("g.marks", {}, b.marks?.map(({ cell, seat }) =>
      at(cells.centre(cell), { key: cell, class: `mark seat-${seat}`, "data-mark": cell },
        stone(seat, 31), scene.last?.move === cell && h("circle.latest", { r: 21 })))),
    h("g.scores", {}, !sample && b.runs?.map((run) => runScore(cells, run))),
    h("g.signs", {}, b.signs?.map(({ kind, at }) => sign(kind, cells.centre(at), h("circle.solid", { r: 29 })))),
    b.hover && at(cells.centre(b.hover), { key: "hover", class: `seat-${scene.viewer}` }, faint(b.hover)),
    b.cursor && at(cells.centre(b.cursor), { key: "cursor", class: `cursor seat-${scene.viewer}` }, faint(b.cursor), brackets(86)),
    trouble(cells, scene.notice),
    !sample && caption(b));
}

const ends = (cells, run) => [cells.centre(run.cells[0]), cells.centre(run.cells.at(-1))];

function runLine(cells, run) {
  const [from, to] = ends(cells, run);
  return h("path.run", { key: run.cells.join(), class: `seat-${run.seat}`, d: `M${from}L${to}`, pathLength: 1, "data-run": run.cells.join() });
}

/** A run's points, on its first link, off the middle so that two diagonals which cross there both show. */
function runScore(cells, run) {
  const [[x1, y1], [x2, y2]] = run.cells.slice(0, 2).map(cells.centre);
  const share = x1 !== x2 && y1 !== y2 ? 0.36 : 0.5;
  const size = isSmall() ? 3 * Math.max(cells.width, cells.height) + 8 : 14;
  return at([x1 + (x2 - x1) * share, y1 + (y2 - y1) * share], { class: `points seat-${run.seat}` },
    h("circle", { r: 4 + size * 0.62 }),
    h("text", { "font-size": size }, run.points));
}

/** Who leads, which a phone has room for only beside the names, and what runs score. */
function caption({ width, height, lead, points }) {
  const y = height * PITCH + MARGIN + 38;
  const size = isSmall() ? 5.4 * width : 20 * Math.min(width / 6, 1.2);
  const table = points.slice(0, Math.max(width, height) - 2).map((worth, i) => `${i + 3}→${worth}`).join("\u2002");
  return h("g.caption", { "font-size": size },
    !isSmall() && h("text.lead", { x: -MARGIN + 8, y }, lead),
    h("text.worth", { x: width * PITCH + MARGIN - 8, y }, `runs: ${table}`));
}

export function animate(element, { last }) {
  drop(element.querySelector(`[data-mark="${last.move}"]`));
  for (const { cells } of last.runs ?? []) {
    element.querySelector(`[data-run="${cells.join()}"]`)?.animate({ strokeDasharray: ["0 1", "1 1"] }, { duration: 380, easing: EASE });
  }
}
