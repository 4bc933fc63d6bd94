import { h, range } from "../dom.js";
import { isSmall, isTall, isWide } from "../viewport.js";
import { back, face, HEIGHT, plainFace, WIDTH } from "./cards.js";
import { at, brackets, EASE, grid, offset, picture, slab, slide } from "./pieces.js";
import { arrow, ring } from "./signs.js";

export const pause = 600;

export const repeats = ["key:d", "key:space"];

const [ACROSS, DOWN] = [WIDTH + 14, HEIGHT + 20];
const PLACES = 52;

/** Returns where a plain line folds, so that the whole deck is as large as the screen allows. */
function lineColumns(b) {
  if (isWide()) return isSmall() ? 11 : b.columns;
  return isTall() ? 8 : 9;
}

/** Says where things lie. The stock goes wherever there is room. */
function layout({ board: b, flipped }, sample) {
  const columns = b.grid ? b.columns : lineColumns(b);
  const rows = b.grid ? b.rows : Math.ceil(PLACES / columns);
  const beside = b.grid && (isWide() || !isTall());
  const tray = b.stock > 0 || b.combos || b.powerUps || b.grid ? 1.1 : 0;
  const [left, top] = beside ? [-1.4 * ACROSS, 0] : [0, -tray * DOWN];
  const place = (pile) => {
    const seen = flipped ? columns * rows - 1 - pile : pile;
    return [((seen % columns) + 0.5) * ACROSS, (Math.floor(seen / columns) + 0.5) * DOWN];
  };
  const pileOn = (cell) => {
    const [col, row] = grid(b.columns, b.rows).place(cell);
    return (b.rows - 1 - row) * b.columns + col;
  };
  const width = Math.max(columns, beside ? 0 : 4.2) * ACROSS - left;
  const height = Math.max(rows, beside ? 4 : 0) * DOWN - top;
  return {
    place,
    centre: (cell) => place(pileOn(cell)),
    slots: b.grid ? columns * rows : 0,
    tray: (i) => (beside ? [left + ACROSS / 2, (i + 0.5) * DOWN] : [(i + 0.5) * ACROSS + (i && 14), -0.6 * DOWN]),
    view: sample ? [0, 0, 3 * ACROSS, 2 * DOWN] : [left - 6, top - 14, width + 12, height + 20],
  };
}

export function board(scene, { sample }) {
  const b = scene.board;
  const table = layout(scene, sample);
  const piles = (b.piles ?? []).filter((_, i) => !sample || (i % b.columns < 3 && i < 2 * b.columns));
  return picture(`Piles: ${piles.map(({ rank, suit }) => rank + suit).join(" ")}`, table.view,
    !sample && h("g.slots", {}, range(table.slots).map((i) => at(table.place(i), {}, slab("slot", WIDTH, HEIGHT, 9)))),
    !sample && tray(table, b),
    h("g.ghosts", {}, !sample && scene.last?.removed?.map(({ card, from }) => ghost(table, card, from))),
    h("g.piles", {}, onTop(scene.last?.slides?.[0].card, piles.map((pile, i) => pileView(table, pile, i, scene, sample)))),
    h("g.signs", {}, b.signs?.map((s) => signView(table, s)), b.markedDeal && outline(b.markedDeal, table.tray(0))),
    b.cursor >= 0 && at(table.place(b.cursor), { key: "cursor", class: "cursor" }, brackets(WIDTH + 12, HEIGHT + 14)));
}

const outline = (kind, point) => ring(kind, point, WIDTH + 6, HEIGHT + 6);

function signView(table, { kind, at, from }) {
  const low = (cell) => offset(table.centre(cell), [0, -38]); // clear of the ranks
  return [outline(kind, table.centre(at)), from && arrow(kind, low(from), low(at), 0)];
}

const cardFace = (card, rank) => (isSmall() ? plainFace(card, rank) : face(card, rank));

/** Draws one card last, so that it slides over the others. */
const onTop = (card, views) => views.sort((a, b) => (a.key === card) - (b.key === card));

function pileView(table, { cell, card, rank, red, movable, target, hovered }, index, scene, sample) {
  const { source } = scene.board;
  const refused = scene.notice.cells?.includes(cell);
  const attributes = {
    key: card,
    class: ["card", red && "red", source === index && "source", target && "target", hovered && "hovered", refused && "refused"],
    "data-card": card,
    "data-target": `cell:${cell}`,
    "data-drag": scene.myTurn && "card",
  };
  return at(table.centre(cell), attributes,
    h("g.lift", {}, cardFace(card, rank)),
    target && h("path.marker", { d: "M-13-82H13L0-64z" }),
    movable && source < 0 && !sample && h("rect.movable", { x: -16, y: HEIGHT / 2 + 6, width: 32, height: 6, rx: 3 }));
}

/** A card that has left the table. It shows only while its last move is animated. */
function ghost(table, card, cell) {
  return at(table.centre(cell), { key: card, class: ["card", "ghost", "HD".includes(card[1]) && "red"] },
    cardFace(card, card[0].replace("T", "10")));
}

function tray(table, b) {
  const held = (count, noun) => b.powerUps && [count === 1 ? noun : `${noun}s`, count];
  const counters = [b.combos && ["combo", `×${b.combo}`], held(b.deletes, "delete"), held(b.clears, "clear")];
  return h("g.tray", {},
    (b.stock > 0 || b.grid) && at(table.tray(0), { key: "stock", class: ["stock", !b.canDeal && "idle"], "data-target": "key:d" },
      slab("slot", WIDTH, HEIGHT, 9),
      range(Math.min(b.stock, 3)).map((i) => h("g", { transform: `translate(${-2 * i} ${-3 * i})` }, back())),
      b.stock > 0 && at([-4, -6], { key: "count" }, h("circle.seal", { r: isSmall() ? 36 : 25 }), h("text.count", {}, b.stock))),
    counters.filter(Boolean).map(([name, value], i) =>
      at(table.tray(i + 1), { key: name, class: "counter" }, h("text.value", { y: -14 }, value), h("text.what", { y: 26 }, name))));
}

const STACK = 260; // the milliseconds that a pile takes to reach its target

export function animate(element, scene) {
  const { last } = scene;
  const table = layout(scene);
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
