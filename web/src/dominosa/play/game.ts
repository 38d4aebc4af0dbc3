// A player's marks on a board, with undo and redo. Whether they are right is for the library.
import type { Edge } from "../../engine/calls.ts";
import type { Edges } from "../edges.ts";

export const MARKS = ["none", "domino", "wall"] as const;
export type Mark = (typeof MARKS)[number];
export type Tool = Exclude<Mark, "none">;

/** What one undo takes back. */
export type Turn = [Edge, Mark][];

export interface Progress {
  turns: Turn[];
  /** How many of the turns stand. The rest can be redone. */
  done: number;
}

export class Game {
  readonly #marks = new Map<Edge, Tool>();
  #turns: Turn[];
  #done: number;

  constructor(
    readonly edges: Edges,
    progress: Progress = { turns: [], done: 0 },
  ) {
    this.#turns = progress.turns;
    this.#done = progress.done;
    this.#replay();
  }

  get progress(): Progress {
    return { turns: this.#turns, done: this.#done };
  }
  get canUndo(): boolean {
    return this.#done > 0;
  }
  get canRedo(): boolean {
    return this.#done < this.#turns.length;
  }
  get isFull(): boolean {
    const cells = this.edges.labels.filter((_, cell) => this.edges.isCell(cell));
    return 2 * this.marked("domino").length === cells.length;
  }

  markOn(edge: Edge): Mark {
    return this.#marks.get(edge) ?? "none";
  }

  marked(tool: Tool): Edge[] {
    return [...this.#marks.keys()].filter((edge) => this.markOn(edge) === tool);
  }

  dominoOn(cell: number): Edge | undefined {
    return this.edges.around(cell).find((edge) => this.markOn(edge) === "domino");
  }

  /** A turn that changes nothing is not recorded. */
  play(turn: Turn): void {
    if (turn.every(([edge, mark]) => this.markOn(edge) === mark)) return;
    this.#turns = [...this.#turns.slice(0, this.#done), turn];
    this.#done++;
    this.#apply(turn);
  }

  undo(): void {
    if (this.canUndo) this.#done--;
    this.#replay();
  }

  redo(): void {
    if (this.canRedo) this.#done++;
    this.#replay();
  }

  #replay(): void {
    this.#marks.clear();
    for (const turn of this.#turns.slice(0, this.#done)) this.#apply(turn);
  }

  /** A new domino lifts those that it overlaps. */
  #apply(turn: Turn): void {
    for (const [edge, mark] of turn) {
      for (const cell of mark === "domino" ? this.edges.ends(edge) : []) {
        const overlapped = this.dominoOn(cell);
        if (overlapped !== undefined) this.#marks.delete(overlapped);
      }
      if (mark === "none") this.#marks.delete(edge);
      else this.#marks.set(edge, mark);
    }
  }
}
