// A port of Link ThreeSix that speaks the referee's protocol: a pattern for your own.
//
//   go run ./examples/referee check linksix -- node examples/referee/port/linksix.js
"use strict";

const DIRECTIONS = [[1, 0], [0, 1], [1, 1], [1, -1]];

const cellName = (col, row) => String.fromCharCode(97 + col) + (row + 1);
const list = (text) => (text === "-" ? [] : text.split(","));

// linksix/1 size=6x6 points=1,3,10,20 marks=c3,d3/c4
function parse(position) {
  const fields = Object.fromEntries(position.split(" ").slice(1).map((field) => field.split("=")));
  const [width, height] = fields.size.split("x").map(Number);
  const cells = []; // by rank and then file, which is the order of a position's marks
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) cells.push({ col, row, name: cellName(col, row) });
  }
  const marks = fields.marks.split("/").map((seat) => new Set(list(seat)));
  return { size: fields.size, points: list(fields.points).map(Number), cells, marks };
}

function print({ size, points, cells, marks }) {
  const names = cells.map((cell) => cell.name);
  const seats = marks.map((own) => names.filter((name) => own.has(name)).join(",") || "-");
  return `linksix/1 size=${size} points=${points} marks=${seats.join("/")}`;
}

function moves({ cells, marks }) {
  return cells.map((cell) => cell.name).filter((name) => !marks.some((own) => own.has(name)));
}

const turn = (game) => (moves(game).length === 0 ? -2 : game.marks[0].size - game.marks[1].size);

function score({ cells, marks, points }, seat) {
  const owns = (col, row) => marks[seat].has(cellName(col, row));
  let total = 0;
  for (const { col, row } of cells) {
    for (const [across, up] of DIRECTIONS) {
      if (owns(col - across, row - up)) continue; // a run is counted from its first cell
      let length = 0;
      while (owns(col + length * across, row + length * up)) length++;
      if (length >= 3) total += points[Math.min(length - 3, points.length - 1)];
    }
  }
  return total;
}

function play(game, move) {
  if (turn(game) === -2) return { error: "over" };
  if (!game.cells.some((cell) => cell.name === move)) return { error: "illegal", reason: "off-board" };
  if (!moves(game).includes(move)) return { error: "illegal", reason: "occupied" };
  game.marks[turn(game)].add(move);
  const scores = [score(game, 0), score(game, 1)];
  let result = "playing";
  if (turn(game) === -2) result = scores[0] === scores[1] ? "draw" : `win=${scores[0] > scores[1] ? 0 : 1}`;
  return { position: print(game), turn: turn(game), result, scores };
}

function answer(request) {
  if (request.op === "moves") return { moves: moves(parse(request.position)) };
  if (request.op === "play") return play(parse(request.position), request.move);
  return { error: "unsupported" };
}

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => console.log(JSON.stringify(answer(JSON.parse(line)))));
