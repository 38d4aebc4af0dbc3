// Nets to start from.
import { ask } from "../engine/engine.ts";
import { panel } from "../ui/blocks.ts";
import { button } from "../ui/controls.ts";
import { div, svg } from "../ui/dom.ts";
import { Task } from "../ui/task.ts";
import { fromRowForm, squaresOf } from "./sketch.ts";

/** Compact ones, picked from the output of `quadrille net list`. */
const COMMON_NETS = [
  "##.#.../.#####./.######/.####.#/..#.##.",
  "##....#../.########/..#####../...###.../...###...",
  "#####....../#..##..#.#./...#######./..##...#.##",
  ".#....../####..../..####../....####/....####/...####./.....#..",
  "##...#......./########...../...########../.....####.###/......#....##/...........#.",
  "###......./.##......./.###....../.######.../...######./...######./....######/.......##.",
];

function thumbnail(figure: string): SVGElement {
  const rows = figure.split("/");
  const viewBox = `0 0 ${rows[0]?.length ?? 0} ${rows.length}`;
  const d = squaresOf(figure).map(([y, x]) => `M${x + 0.05} ${y + 0.05}h.9v.9h-.9z`);
  const size = { width: 12 * (rows[0]?.length ?? 0), height: 12 * rows.length };
  return svg("svg", { viewBox, ...size, "aria-hidden": "true" }, svg("path", { d: d.join("") }));
}

function shelf(noun: string, rowForms: string[], choose: (figure: string) => void): HTMLElement {
  const buttons = rowForms.map(fromRowForm).map((figure, index) => {
    const control = button(thumbnail(figure), () => choose(figure));
    const label = `${noun} ${index + 1}, of ${squaresOf(figure).length} squares`;
    control.setAttribute("aria-label", label);
    return control;
  });
  return div("shelf", ...buttons);
}

export function gallery(choose: (figure: string) => void, closed: AbortSignal): HTMLElement {
  const task = new Task(closed);
  const cubes = panel("The 11 nets of a cube", task.element);
  task.run("Finding them", async (signal) => {
    cubes.append(shelf("Cube net", await ask("cubeNets", {}, signal), choose));
  });
  const common = panel("Nets that fold into two different boxes");
  common.append(shelf("Net of two boxes", COMMON_NETS, choose));
  common.classList.add("roomy");
  return div("gallery", cubes, common);
}
