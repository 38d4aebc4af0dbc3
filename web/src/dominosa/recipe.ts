// The choice of a set and a grade, for playing and for printing.
import { GRADES, type BoardReport, type Grade } from "../engine/calls.ts";
import { menu, type Binding } from "../ui/controls.ts";
import { html } from "../ui/dom.ts";
import { capitalised } from "../ui/words.ts";

export const ORDERS = [1, 60] as const;

export function orderControl(binding: Binding<number>, highest: number = ORDERS[1]): HTMLElement {
  const options = Array.from({ length: highest }, (_, index) => {
    const order = index + 1;
    return [order, `Double-${order}`] as const;
  });
  return menu("Set", options, binding);
}

export function gradeControl(binding: Binding<Grade | "">): HTMLElement {
  const grades = GRADES.map((grade) => [grade, capitalised(grade)] as const);
  return menu<Grade | "">("Grade", [...grades, ["", "Any"]], binding);
}

/** The grade in dots and a word, as the printed puzzles show it. */
export function gradeBadge({ grade }: BoardReport): HTMLElement | null {
  if (!grade) return null;
  const dots = GRADES.map((_, tier) => html("i", { class: tier <= GRADES.indexOf(grade) && "on" }));
  return html("span", { class: "grade" }, ...dots, capitalised(grade));
}
