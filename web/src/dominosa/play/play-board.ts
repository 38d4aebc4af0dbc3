// Draws a game, and describes each of its cells for a screen reader.
import type { Edge } from "../../engine/calls.ts";
import { CellGrid } from "../../ui/cell-grid.ts";
import { div, svg, updateAttribute } from "../../ui/dom.ts";
import { boardElement, cellShape, dominoShape, lineShape } from "../board-art.ts";
import type { Game } from "./game.ts";

/** What a hint or a check points at. */
export interface Spotlight {
  cells?: number[];
  places?: Edge[];
  placed?: Edge[];
  removed?: Edge[];
  ruledOut?: Edge[];
  mistakes?: Edge[];
}

export interface Emphasis {
  spotlight: Spotlight;
  /** The numbers that are highlighted, each with its colour's index. */
  highlights: Map<string, number>;
  /** Dominoes that are on the board more than once. */
  repeated: Set<Edge>;
}

export class PlayBoard {
  readonly grid: CellGrid;
  readonly element: HTMLElement;
  readonly #board: HTMLElement;
  readonly #art = svg("g");
  readonly #ghost = svg("g");

  constructor(private readonly game: Game) {
    const { edges } = game;
    this.grid = new CellGrid("Board", edges.rows, edges.columns);
    this.grid.cells.forEach((element, cell) => {
      if (edges.isCell(cell)) element.textContent = edges.labels[cell] ?? "";
    });
    this.#board = boardElement(edges, [this.#art, this.#ghost], this.grid.element);
    this.element = div("scroller", this.#board);
    new ResizeObserver(() => {
      const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.element;
      this.#board.classList.toggle(
        "fits",
        scrollWidth <= clientWidth && scrollHeight <= clientHeight,
      );
    }).observe(this.element);
  }

  /** Shows where a click would mark. */
  aim(edge: Edge | undefined, asWall: boolean): void {
    const shape = asWall ? lineShape : dominoShape;
    if (edge === undefined) this.#ghost.replaceChildren();
    else this.#ghost.replaceChildren(shape(this.game.edges, edge, asWall ? "wall ghost" : "ghost"));
  }

  paint({ spotlight, highlights, repeated }: Emphasis): void {
    const { game } = this;
    const { edges } = game;
    const { cells = [], places = [], placed = [] } = spotlight;
    const { removed = [], ruledOut = [], mistakes = [] } = spotlight;
    const wrong = new Set([...mistakes, ...repeated]);
    const styled = (kind: string, edge: Edge): string => (wrong.has(edge) ? `${kind} wrong` : kind);
    this.#art.replaceChildren(
      ...cells.map((cell) => cellShape(edges, cell, "spot")),
      ...game
        .marked("domino")
        .flatMap((edge) => [
          dominoShape(edges, edge, styled("domino", edge)),
          lineShape(edges, edge, "waist", 0.5),
        ]),
      ...game.marked("wall").map((edge) => lineShape(edges, edge, styled("wall", edge))),
      ...places.map((edge) => dominoShape(edges, edge, "hint-place")),
      ...placed.map((edge) => dominoShape(edges, edge, "hint-placed")),
      ...ruledOut.map((edge) => lineShape(edges, edge, "wall hint-earlier")),
      ...removed.map((edge) => lineShape(edges, edge, "wall hint-removed")),
    );
    const spotted = new Set(cells);
    this.grid.cells.forEach((element, cell) => {
      const colour = highlights.get(edges.labels[cell] ?? "");
      const covered = game.dominoOn(cell) === undefined ? "" : "covered";
      updateAttribute(element, "class", colour === undefined ? covered : `lit lit-${colour}`);
      const remarks = [spotted.has(cell) && "in the hint", colour !== undefined && "highlighted"];
      const words = [...this.#describe(cell, wrong), ...remarks.filter(Boolean)];
      updateAttribute(element, "aria-label", words.join(", "));
    });
  }

  #describe(cell: number, wrong: Set<Edge>): string[] {
    const { edges } = this.game;
    const marks = edges.around(cell).flatMap((edge) => {
      const mark = this.game.markOn(edge);
      const sides = edge % 2 === 1 ? ["below", "above"] : ["to the right", "to the left"];
      const side = sides[edges.ends(edge).indexOf(cell)] ?? "";
      return mark === "none" ? [] : [`${wrong.has(edge) ? "wrong " : ""}${mark} ${side}`];
    });
    const label = edges.isCell(cell) ? (edges.labels[cell] ?? "") : "hole";
    return [label, this.grid.place(cell), ...marks];
  }
}
