// A figure on squared paper, and its two written forms.
import type { Position } from "../engine/calls.ts";
import type { Field } from "../shell/link.ts";

/** The longest side of a figure that can be drawn. */
export const LONGEST_SIDE = 60;
export const CROSS = "0100/1111/0100";

/** A link holds a figure as rows of 1 and 0, because "#" would need an escape. */
export function figureField(): Field<string> {
  const isFigure = (text: string): boolean => {
    const rows = text.split("/");
    const width = rows[0]?.length ?? 0;
    const isRow = (row: string): boolean => row.length === width && /^[01]*$/.test(row);
    return Math.max(rows.length, width) <= LONGEST_SIDE && rows.every(isRow);
  };
  return { usual: CROSS, parse: (text) => (isFigure(text) ? text : undefined) };
}

/** The library's row form, as a link holds it. */
export function fromRowForm(rowForm: string): string {
  return rowForm.replace(/\/$/, "").replaceAll("#", "1").replaceAll(".", "0");
}

export function squaresOf(figure: string): Position[] {
  return figure
    .split("/")
    .flatMap((cells, row) => [...cells.matchAll(/1/g)].map(({ index }): Position => [row, index]));
}

export class Sketch {
  readonly rows: number;
  readonly columns: number;
  /** In reading order. */
  readonly filled: boolean[];

  /** Centres the figure on paper of at least that size, with a margin to draw in. */
  constructor(figure: string, leastRows = 7, leastColumns = 8) {
    const lines = figure.split("/");
    const [height, width] = [lines.length, lines[0]?.length ?? 0];
    this.rows = Math.min(LONGEST_SIDE, Math.max(leastRows, height + 2));
    this.columns = Math.min(LONGEST_SIDE, Math.max(leastColumns, width + 2));
    this.filled = new Array<boolean>(this.rows * this.columns).fill(false);
    const top = Math.floor((this.rows - height) / 2);
    const left = Math.floor((this.columns - width) / 2);
    for (const [row, column] of squaresOf(figure)) {
      this.filled[this.cellOf([top + row, left + column])] = true;
    }
  }

  cellOf([row, column]: Position): number {
    return row * this.columns + column;
  }

  /** The whole paper, so that the library's rows and columns are those on the screen. */
  get rowForm(): string {
    return this.#lines().join("/").replaceAll("1", "#").replaceAll("0", ".");
  }

  /** Without the margins, for a link. */
  get figure(): string {
    const lines = this.#lines();
    const used = lines.filter((line) => line.includes("1"));
    const left = Math.min(...used.map((line) => line.indexOf("1")));
    const right = Math.max(...used.map((line) => line.lastIndexOf("1")));
    const isUsed = lines.map((line) => line.includes("1"));
    const kept = lines.slice(isUsed.indexOf(true), isUsed.lastIndexOf(true) + 1);
    return kept.map((line) => line.slice(left, right + 1)).join("/");
  }

  #lines(): string[] {
    const digits = this.filled.map(Number).join("");
    return Array.from({ length: this.rows }, (_, row) =>
      digits.slice(row * this.columns, (row + 1) * this.columns),
    );
  }
}
