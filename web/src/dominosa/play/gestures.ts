// Turns a player's pointer and keys into marks on the board.
import type { Edge, Position } from "../../engine/calls.ts";
import { ARROWS } from "../../ui/cell-grid.ts";
import type { Game, Tool } from "./game.ts";
import type { PlayBoard } from "./play-board.ts";

export interface Player {
  tool(): Tool;
  /** Puts the mark on the edge, or takes it off if it is there. */
  toggle(edge: Edge, tool: Tool): void;
  highlight(label: string): void;
}

/** Further than this from a cell's middle, a click means the nearest line. */
const MIDDLE = 0.27;
/** The same under a domino, nearly all of which must answer a tap that is meant to lift it. */
const COVERED_MIDDLE = 0.42;

export class Gestures {
  /** A cell that waits for its partner to be named. */
  #chosen: { cell: number; tool: Tool } | undefined;
  #pressed: number | undefined;

  constructor(
    private readonly board: PlayBoard,
    private readonly game: Game,
    private readonly player: Player,
  ) {
    const { grid } = board;
    const { element } = grid;
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("pointerdown", (event) => (this.#pressed = grid.cellAt(event)));
    element.addEventListener("pointermove", (event) => {
      board.aim(this.#edgeMeant(event), this.#toolOf(event) === "wall");
    });
    element.addEventListener("pointerup", (event) => this.#release(event));
    element.addEventListener("pointerleave", () => this.#endGesture());
    // The capture phase comes before the grid's own use of the arrow keys.
    element.addEventListener("keydown", (event) => this.#press(event), { capture: true });
  }

  #toolOf(event: PointerEvent): Tool {
    const isOther = event.button === 2 || event.buttons === 2 || event.shiftKey;
    return isOther === (this.player.tool() === "domino") ? "wall" : "domino";
  }

  /** The line that a drag has crossed, or else the one that the pointer is close to. */
  #edgeMeant(event: PointerEvent): Edge | undefined {
    const { grid } = this.board;
    const cell = grid.cellAt(event);
    if (cell === undefined) return undefined;
    const from = this.#pressed ?? cell;
    if (from !== cell) return this.game.edges.between(from, cell);
    const [row, column] = grid.locate(event);
    const [y, x] = [(row % 1) - 0.5, (column % 1) - 0.5];
    const lifts = this.#toolOf(event) === "domino" && this.game.dominoOn(cell) !== undefined;
    if (Math.max(Math.abs(x), Math.abs(y)) < (lifts ? COVERED_MIDDLE : MIDDLE)) return undefined;
    const step: Position = Math.abs(x) > Math.abs(y) ? [0, Math.sign(x)] : [Math.sign(y), 0];
    return this.game.edges.between(cell, grid.neighbour(cell, step));
  }

  #release(event: PointerEvent): void {
    const cell = this.#pressed;
    if (cell === undefined) return;
    const tool = this.#toolOf(event);
    const isTap = cell === this.board.grid.cellAt(event);
    const toChosen = isTap ? this.game.edges.between(cell, this.#chosen?.cell) : undefined;
    const edge = toChosen ?? this.#edgeMeant(event);
    this.#endGesture();
    if (edge !== undefined) this.#mark(edge, tool);
    else if (isTap) this.#activate(cell, tool);
  }

  #endGesture(): void {
    this.#pressed = undefined;
    this.board.aim(undefined, false);
  }

  /** Lifts the cell's domino, or else starts or stops waiting for its partner. */
  #activate(cell: number, tool: Tool): void {
    const domino = tool === "domino" ? this.game.dominoOn(cell) : undefined;
    const isAgain = this.#chosen?.cell === cell && this.#chosen.tool === tool;
    if (domino !== undefined) this.#mark(domino, tool);
    else this.#choose(isAgain || !this.game.edges.isCell(cell) ? undefined : { cell, tool });
  }

  #choose(chosen?: { cell: number; tool: Tool }): void {
    const { cells } = this.board.grid;
    if (this.#chosen) cells[this.#chosen.cell]?.removeAttribute("aria-selected");
    if (chosen) cells[chosen.cell]?.setAttribute("aria-selected", "true");
    this.#chosen = chosen;
  }

  #mark(edge: Edge | undefined, tool: Tool): void {
    this.#choose();
    if (edge !== undefined) this.player.toggle(edge, tool);
  }

  #press(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { grid } = this.board;
    const { edges } = this.game;
    const cell = grid.cursor;
    const step = ARROWS[event.key];
    const key = event.key.toLowerCase();
    const waiting = this.#chosen?.cell === cell ? this.#chosen.tool : undefined;
    if (step && (waiting ?? event.shiftKey)) {
      this.#mark(edges.between(cell, grid.neighbour(cell, step)), waiting ?? this.player.tool());
    } else if (key === "enter" || key === " ") this.#activate(cell, this.player.tool());
    else if (key === "w") this.#activate(cell, "wall");
    else if (key === "delete" || key === "backspace")
      this.#mark(this.game.dominoOn(cell), "domino");
    else if (key === "escape") this.#choose();
    else if (key === "n" && edges.isCell(cell)) this.player.highlight(edges.labels[cell] ?? "");
    else return;
    event.preventDefault();
  }
}
