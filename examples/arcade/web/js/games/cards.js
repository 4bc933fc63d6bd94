// Playing cards, drawn about their middles.

import { h } from "../dom.js";
import { slab } from "./pieces.js";

export const [WIDTH, HEIGHT] = [100, 140];

// Each suit is about 20 units tall.
const SUITS = {
  H: "M0 10C-3 5-9.5 1-9.5-4.5C-9.5-11-1.5-11.5 0-5C1.5-11.5 9.5-11 9.5-4.5C9.5 1 3 5 0 10z",
  D: "M0-11Q3.5-5 8.5 0Q3.5 5 0 11Q-3.5 5-8.5 0Q-3.5-5 0-11z",
  S: "M0-11C3-6 9-2.5 9 2.5C9 7.5 3 8 1 4.5Q1.2 8.5 4 10.5H-4Q-1.2 8.5-1 4.5C-3 8-9 7.5-9 2.5C-9-2.5-3-6 0-11z",
  C: "M-2.6-1.6A4.8 4.8 0 1 1 2.6-1.6A4.8 4.8 0 1 1 1 4Q1.2 8.5 4 10.5H-4Q-1.2 8.5-1 4A4.8 4.8 0 1 1-2.6-1.6z",
};

// Where the pips lie, from -1 at the top to 1: in the two outer columns, and in the middle one.
const PIPS = {
  2: [[], [-1, 1]], 3: [[], [-1, 0, 1]], 4: [[-1, 1], []], 5: [[-1, 1], [0]], 6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]], 8: [[-1, 0, 1], [-0.5, 0.5]], 9: [[-1, -1 / 3, 1 / 3, 1], [0]], T: [[-1, -1 / 3, 1 / 3, 1], [-2 / 3, 2 / 3]],
};

const HATS = {
  J: "M-11-35Q-13-45 0-45Q9-45 16-49Q15-40 11-35z",
  Q: "M-10-35L-13-44-6-40 0-47 6-40 13-44 10-35z",
  K: "M-11-35V-47L-5.5-41 0-48 5.5-41 11-47V-35z",
};

const pip = (suit, x, y, scale) => h("path.pip", { d: SUITS[suit], transform: `translate(${x} ${y}) scale(${scale} ${y > 1 ? -scale : scale})` });
const bothEnds = (...half) => [h("g", {}, half), h("g", { transform: "rotate(180)" }, half)];

/** The face of a card such as TH, whose rank reads as label. */
export function face([rank, suit], label) {
  return [
    blank(),
    bothEnds(h("text.index", { x: -35, y: -51, class: rank === "T" && "ten" }, label), pip(suit, -37, -28, 0.8)),
    rank === "A" ? pip(suit, 0, 0, 2.6) : rank in HATS ? court(rank, suit) : pips(rank, suit),
  ];
}

/** A face with only the rank and the suit, large enough to read on a phone. */
export function plainFace([rank, suit], label) {
  return [
    blank(),
    h("text.index.large", { y: -30, class: rank === "T" && "ten" }, label),
    h("path.pip", { d: SUITS[suit], transform: "translate(0 34) scale(2.6)" }),
  ];
}

function pips(rank, suit) {
  const [outer, middle] = PIPS[rank];
  return [outer.flatMap((y) => [pip(suit, -15, y * 36, 0.95), pip(suit, 15, y * 36, 0.95)]), middle.map((y) => pip(suit, 0, y * 36, 0.95))];
}

function court(rank, suit) {
  return [
    slab("panel", 48, 104, 3),
    bothEnds(
      h("path.hair", { d: rank === "Q" ? "M-10-36Q-17-22-14-14H14Q17-22 10-36z" : "M-11-36Q-13-26-10-22H10Q13-26 11-36z" }),
      h("path.robe", { d: "M-23.5 0V-8Q-20-17-7-18H7Q20-17 23.5-8V0z" }),
      h("path.trim", { d: "M-10-18L0-3 10-18" }),
      h("ellipse.skin", { cy: -27, rx: 8, ry: 10 }),
      rank === "K" && h("path.hair", { d: "M-8-26Q0-21 8-26Q7-15 0-12Q-7-15-8-26z" }),
      h("path.eyes", { d: "M-3-29h.1M3-29h.1" }),
      h("path.hat", { class: rank === "J" && "robe", d: HATS[rank] })),
    h("path.trim", { d: "M-23.5 0h47" }),
  ];
}

const blank = () => [slab("shadow", WIDTH + 2, HEIGHT, 10, 4), slab("paper", WIDTH, HEIGHT, 9)];

export const back = () => [blank(), slab("back", WIDTH - 14, HEIGHT - 14, 5)];
