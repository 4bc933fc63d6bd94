import { h, range } from "../dom.js";
import { back, face, HEIGHT, WIDTH } from "./cards.js";
import { at, brackets, EASE, grid, offset, picture, slab, slide } from "./pieces.js";

export const pause = 600;

export const repeats = ["key:d", "key:space", "key:enter"];

export const aimed = { "key:x": "Choose the pile to delete.", "key:c": "Choose a pile in the column to clear." };

const [ACROSS, DOWN] = [WIDTH + 14, HEIGHT + 20];
const NARROW_COLUMNS = 7;

/** Says where things lie. A plain line folds sooner on a narrow screen, and the stock goes wherever there is room. */
function layout(b, sample) {
  const narrow = matchMedia("(max-aspect-ratio: 1)").matches;
  const columns = narrow && !b.grid ? NARROW_COLUMNS : b.columns;
  const rows = b.grid || !narrow ? b.rows : Math.max(4, Math.ceil((b.piles?.length ?? 0) / columns));
  const beside = b.grid && !narrow;
  const tray = b.stock > 0 || b.combos || b.powerUps || b.grid ? 1.15 : 0;
  const [left, top] = beside ? [-1.5 * ACROSS, 0] : [0, -tray * DOWN];
  const place = (pile) => [((pile % columns) + 0.5) * ACROSS, (Math.floor(pile / columns) + 0.5) * DOWN];
  const pileOn = (cell) => {
    const [col, row] = grid(b.columns, b.rows).place(cell);
    return (b.rows - 1 - row) * b.columns + col;
  };
  return {
    place,
    centre: (cell) => place(pileOn(cell)),
    slots: b.grid ? columns * rows : 0,
    tray: (i) => (beside ? [left + ACROSS / 2, (i + 0.5) * DOWN] : [(i + 0.5) * ACROSS + (i && 14), top + DOWN / 2 - (tray ? 0 : DOWN)]),
    view: sample
      ? [0, 0, 3 * ACROSS, 2 * DOWN]
      : [left - 6, top - 14, Math.max(columns, beside ? 0 : 4.2) * ACROSS - left + 12, Math.max(rows, beside ? 4 : 0) * DOWN - top + 20],
  };
}

export function board(scene, { sample }) {
  const b = scene.board;
  const table = layout(b, sample);
  const piles = (b.piles ?? []).filter((_, i) => !sample || (i % b.columns < 3 && i < 2 * b.columns));
  return picture(`Piles: ${piles.map(({ rank, suit }) => rank + suit).join(" ")}`, table.view,
    !sample && h("g.slots", {}, range(table.slots).map((i) => at(table.place(i), {}, slab("slot", WIDTH, HEIGHT, 9)))),
    !sample && tray(table, b),
    h("g.ghosts", {}, !sample && scene.last?.removed?.map(({ card, from }) => ghost(table, card, from))),
    h("g.piles", {}, onTop(scene.last?.slides?.[0].card, piles.map((pile, i) => pileView(table, pile, i, scene, sample)))),
    b.cursor >= 0 && at(table.place(b.cursor), { key: "cursor", class: "cursor" }, brackets(WIDTH + 12, HEIGHT + 14)));
}

/** Draws one card last, so that it slides over the others. */
const onTop = (card, views) => views.sort((a, b) => (a.key === card) - (b.key === card));

function pileView(table, { cell, card, rank, red, movable, target }, index, scene, sample) {
  const { source } = scene.board;
  const state = [red && "red", source === index && "source", target && "target", scene.notice.cells?.includes(cell) && "refused"];
  return at(table.centre(cell), { key: card, class: ["card", state].flat(), "data-card": card, "data-target": `cell:${cell}` },
    h("g.lift", {}, face(card, rank)),
    target && h("path.marker", { d: "M-13-82H13L0-64z" }),
    movable && source < 0 && !sample && h("rect.movable", { x: -16, y: HEIGHT / 2 + 6, width: 32, height: 6, rx: 3 }));
}

/** A card that has left the table. It shows only while its last move is animated. */
function ghost(table, card, cell) {
  return at(table.centre(cell), { key: card, class: ["card", "ghost", "HD".includes(card[1]) && "red"] }, face(card, card[0].replace("T", "10")));
}

function tray(table, b) {
  const counters = [b.combos && ["combo", `×${b.combo}`], b.powerUps && ["deletes", b.deletes], b.powerUps && ["clears", b.clears]];
  return h("g.tray", {},
    (b.stock > 0 || b.grid) && at(table.tray(0), { key: "stock", class: ["stock", !b.canDeal && "idle"], "data-target": "key:d" },
      slab("slot", WIDTH, HEIGHT, 9),
      range(Math.min(b.stock, 3)).map((i) => h("g", { transform: `translate(${-2 * i} ${-3 * i})` }, back())),
      b.stock > 0 && at([-4, -6], { key: "count" }, h("circle.seal", { r: 25 }), h("text.count", {}, b.stock))),
    counters.filter(Boolean).map(([name, value], i) =>
      at(table.tray(i + 1), { key: name, class: "counter" }, h("text.value", { y: -14 }, value), h("text.what", { y: 26 }, name))));
}

const STACK = 260; // the milliseconds that a pile takes to reach its target

export function animate(element, { last, board }) {
  const table = layout(board);
  const find = (card) => element.querySelector(`[data-card="${card}"]`);
  const from = (move) => offset(table.centre(move.from), table.centre(move.to));
  if (last.dealt) return slide(find(last.dealt), offset(table.tray(0), table.centre(last.cells[0])), { duration: 280 });

  const slides = [...(last.slides ?? [])];
  const stacked = last.cells && slides.shift();
  if (stacked) {
    const card = find(stacked.card);
    slide(card, from(stacked), { duration: STACK });
    card.animate({ scale: [1, 1.16, 1] }, { id: "pop", duration: 240, delay: STACK, easing: "ease-out" });
  }
  for (const gone of element.querySelectorAll(".ghost")) {
    gone.animate(stacked ? { opacity: [1, 1] } : { opacity: [1, 0], scale: [1, 0.6] }, { duration: STACK, easing: EASE });
  }
  // The line closes in a cascade: each pile waits less, and goes faster, than the one before.
  let delay = STACK * 0.6;
  slides.forEach((move, i) => {
    slide(find(move.card), from(move), { id: "close", duration: 140 + 140 * 0.9 ** i, delay });
    delay += 70 * 0.85 ** i;
  });
}
