// Links and saves come back as they were written, and damage never gets past their decoders.
import { expect, test } from "vitest";
import { Edges } from "../src/dominosa/edges.ts";
import { Game, MARKS } from "../src/dominosa/play/game.ts";
import { readSave, writeSave } from "../src/dominosa/play/save-format.ts";
import { figureField, Sketch } from "../src/nets/sketch.ts";
import { choice, flag, readQuery, splitLink, text, whole, writeState } from "../src/shell/link.ts";
import { damaged, randomFrom, scraps } from "./support/random.js";

const SCHEMA = {
  words: text("usual"),
  count: whole(8, [1, 200]),
  paper: choice("a4", ["a4", "letter"]),
  pips: flag(),
  figure: figureField(),
};
const EDGES = new Edges(["0.12", "1120", "2001"].map((row) => [...row]));

function anyState(below) {
  const sketch = new Sketch("");
  for (let left = below(12); left > 0; left--) sketch.filled[below(sketch.filled.length)] = true;
  return {
    words: scraps(below, below(9)).toWellFormed(),
    count: 1 + below(200),
    paper: ["a4", "letter"][below(2)],
    pips: below(2) === 1,
    figure: sketch.figure,
  };
}

function anyGame(below) {
  const game = new Game(EDGES);
  for (let left = below(25); left > 0; left--) {
    const edge = below(24);
    if (below(5) === 0) game.undo();
    else if (EDGES.has(edge)) game.play([[edge, MARKS[below(3)]]]);
  }
  return game;
}

test("a link gives back its state", () => {
  const below = randomFrom(1);
  for (let round = 0; round < 1000; round++) {
    const state = anyState(below);
    const { hash } = new URL(writeState("view", SCHEMA, state), "file:///quadrille.html");
    expect(readQuery(SCHEMA, splitLink(hash).query)).toEqual(state);
    expect(new Sketch(state.figure).figure).toBe(state.figure);
  }
});

test("a damaged link is refused, or gives a valid state", () => {
  const below = randomFrom(2);
  let refused = 0;
  for (let round = 0; round < 3000; round++) {
    const link = damaged(writeState("view", SCHEMA, anyState(below)), below);
    const state = readQuery(SCHEMA, splitLink(link).query);
    if (!state) refused++;
    else {
      expect(Number.isInteger(state.count) && state.count >= 1 && state.count <= 200).toBe(true);
      expect(["a4", "letter"]).toContain(state.paper);
      expect(new Sketch(state.figure).rowForm).toMatch(/^[#./]+$/);
    }
  }
  expect(refused).toBeGreaterThan(500);
});

test("a save gives back its game, in which no dominoes overlap", () => {
  const below = randomFrom(3);
  for (let round = 0; round < 500; round++) {
    const game = anyGame(below);
    const { games, fault } = readSave(writeSave([{ board: "b", ...game.progress }]));
    const copy = new Game(EDGES, games[0]);
    expect(fault).toBeUndefined();
    expect([copy.marked("domino"), copy.marked("wall"), copy.canRedo]).toEqual([
      game.marked("domino"),
      game.marked("wall"),
      game.canRedo,
    ]);
    const covered = game.marked("domino").flatMap((edge) => EDGES.ends(edge));
    expect(new Set(covered).size).toBe(covered.length);
  }
});

test("a damaged save is reported, or gives a game that can be replayed", () => {
  const below = randomFrom(4);
  let reported = 0;
  for (let round = 0; round < 3000; round++) {
    const save = writeSave([{ board: "b", ...anyGame(below).progress }]);
    const { games, fault } = readSave(damaged(save, below));
    expect(games.length === 1 || fault !== undefined).toBe(true);
    if (fault) reported++;
    for (const game of games) expect(new Game(EDGES, game).canUndo).toBe(game.done > 0);
  }
  expect(reported).toBeGreaterThan(2000);
});

test("the first version of the save stays readable", () => {
  const save =
    '{"version":1,"games":[{"board":"110/001","turns":[[[0,"domino"]],[[5,"wall"]]],"done":1}]}';
  const game = new Game(new Edges([[..."110"], [..."001"]]), readSave(save).games[0]);
  game.redo();
  expect([game.marked("domino"), game.marked("wall")]).toEqual([[0], [5]]);
});
