// Says what a figure folds into, and lets the user choose among the ways.
import type { FoldReport, Way } from "../engine/calls.ts";
import { flag, whole } from "../shell/link.ts";
import { verdict } from "../ui/blocks.ts";
import { menu, segments, type Binding } from "../ui/controls.ts";
import { listed, plural, sentence } from "../ui/words.ts";
import { boxName } from "./faces.ts";
import { figureField } from "./sketch.ts";

/** The fields of a link that name one folding of one figure. */
export const FOLDING_FIELDS = { figure: figureField(), slits: flag(), way: whole(0, [0, 9999]) };

export function foldVerdict({ squares, ways, obstacle }: FoldReport): HTMLElement {
  if (obstacle) return verdict("bad", "It does not fold", sentence(obstacle.reason));
  const boxes = [...new Set(ways.map(boxName))];
  const isCube = boxes.length === 1 && new Set(ways[0]?.box).size === 1;
  const shape = boxes.length > 1 ? `${boxes.length} different boxes` : isCube ? "a cube" : "a box";
  const covered = `${boxes.length > 1 ? "each of the boxes" : "the box"} ${listed(boxes)}`;
  const detail = `Its ${plural(squares.length, "square")} exactly cover ${covered}.`;
  return verdict("good", `It folds into ${shape}`, detail);
}

export function wayControl(ways: Way[], binding: Binding<number>): HTMLElement | null {
  const names = ways.map(boxName);
  const options = names.map((name, index) => {
    const first = names.indexOf(name);
    const hasRivals = first !== names.lastIndexOf(name);
    return [index, hasRivals ? `${name}, way ${index - first + 1}` : name] as const;
  });
  if (options.length < 2) return null;
  return (options.length === 2 ? segments : menu)("Fold it into", options, binding);
}
