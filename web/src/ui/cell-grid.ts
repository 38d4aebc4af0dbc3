// A grid of cells that is one stop for the Tab key, and has a cursor that the arrow keys move.
import type { Position } from "../engine/calls.ts";
import { html, setShape } from "./dom.ts";

export const ARROWS: Partial<Record<string, Position>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class CellGrid {
  readonly element: HTMLElement;
  /** In reading order. */
  readonly cells: HTMLElement[] = [];
  #cursor = 0;

  constructor(
    label: string,
    readonly rows: number,
    readonly columns: number,
  ) {
    this.element = html("div", { class: "cells", role: "grid", "aria-label": label });
    setShape(this.element, rows, columns);
    for (let row = 0; row < rows; row++) {
      const cells = Array.from({ length: columns }, () =>
        html("div", { role: "gridcell", tabindex: -1 }),
      );
      this.cells.push(...cells);
      this.element.append(html("div", { role: "row" }, ...cells));
    }
    this.#setCursor(0);
    this.element.addEventListener("focusin", ({ target }) => {
      this.#setCursor(Math.max(0, this.cells.indexOf(target as HTMLElement)));
    });
    this.element.addEventListener("keydown", (event) => this.#steer(event));
  }

  get cursor(): number {
    return this.#cursor;
  }

  focus(cell: number): void {
    this.cells[cell]?.focus();
  }

  /** "row 3, column 4", as the library's messages say it. */
  place(cell: number): string {
    return `row ${Math.floor(cell / this.columns) + 1}, column ${(cell % this.columns) + 1}`;
  }

  /** The cell at that offset from another, if it is on the grid. */
  neighbour(cell: number, [down, across]: Position): number | undefined {
    const row = Math.floor(cell / this.columns) + down;
    const column = (cell % this.columns) + across;
    const inside = row >= 0 && row < this.rows && column >= 0 && column < this.columns;
    return inside ? row * this.columns + column : undefined;
  }

  /** A straight run of neighbours from one cell to another, with both ends. */
  path(from: number, to: number): number[] {
    const down = Math.floor(to / this.columns) - Math.floor(from / this.columns);
    const across = (to % this.columns) - (from % this.columns);
    const steps = Math.abs(down) + Math.abs(across);
    return Array.from({ length: steps + 1 }, (_, step) => {
      const rows = step && Math.round((step * Math.abs(down)) / steps);
      return from + Math.sign(down) * rows * this.columns + Math.sign(across) * (step - rows);
    });
  }

  /** Where a pointer is, measured in cells from the top left corner. */
  locate({ clientX, clientY }: MouseEvent): Position {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return [((clientY - top) / height) * this.rows, ((clientX - left) / width) * this.columns];
  }

  cellAt(event: MouseEvent): number | undefined {
    const [y, x] = this.locate(event);
    return this.neighbour(0, [Math.floor(y), Math.floor(x)]);
  }

  #setCursor(cell: number): void {
    this.cells[this.#cursor]?.setAttribute("tabindex", "-1");
    this.#cursor = cell;
    this.cells[cell]?.setAttribute("tabindex", "0");
  }

  #steer(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const column = this.#cursor % this.columns;
    const ends: typeof ARROWS = { Home: [0, -column], End: [0, this.columns - 1 - column] };
    const step = ARROWS[event.key] ?? ends[event.key];
    if (!step) return;
    event.preventDefault();
    this.focus(this.neighbour(this.#cursor, step) ?? this.#cursor);
  }
}
