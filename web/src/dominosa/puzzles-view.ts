import { GRADES, type Grade } from "../engine/calls.ts";
import { ask, freshSeed } from "../engine/engine.ts";
import { paperControl, paperField } from "../paper/paper.ts";
import { Preview } from "../paper/preview.ts";
import { Address, reportDamagedLink } from "../shell/address.ts";
import { choice, flag, text, whole } from "../shell/link.ts";
import { panel } from "../ui/blocks.ts";
import { button, checkbox, menu, numberField, textField } from "../ui/controls.ts";
import { div } from "../ui/dom.ts";
import { Task } from "../ui/task.ts";
import { gradeControl, orderControl } from "./recipe.ts";

const COUNTS = [1, 200] as const;
/** Larger boards are too small to read on Letter. */
const HIGHEST_ORDER = 22;
const PER_PAGE = ["", "1", "2", "4", "6"];

export function puzzlesView(closed: AbortSignal): HTMLElement {
  const address = new Address({
    order: whole(6, [1, HIGHEST_ORDER]),
    grade: choice<Grade | "">("basic", [...GRADES, ""]),
    count: whole(8, COUNTS),
    paper: paperField(),
    title: text(),
    perPage: choice("", PER_PAGE),
    pips: flag(),
    largePrint: flag(),
    booklet: flag(),
    boards: text(),
  });
  const preview = new Preview(closed);
  const task = new Task(closed, () => preview.clear());
  let boardsAreTrusted = address.state.boards === "";

  /** Whether a link's boards are as many as it says, and all sound. */
  const linkIsWhole = async (signal: AbortSignal): Promise<boolean> => {
    const { boards, count } = address.state;
    const request = { text: boards.replaceAll(" ", "\n"), most: count };
    const { entries, more } = await ask("check", request, signal);
    const sound = entries.filter((entry) => "report" in entry && entry.report.verdict === "unique");
    return sound.length === count && !more;
  };

  const layOut = (): void => {
    task.run("Making the puzzles", async (signal) => {
      if (!boardsAreTrusted && address.state.boards !== "" && !(await linkIsWhole(signal))) {
        reportDamagedLink();
        address.set({ boards: "" });
      }
      boardsAreTrusted = true;
      if (address.state.boards === "") {
        const boards = await ask("generate", { ...address.state, seed: freshSeed() }, signal);
        address.set({ boards: boards.join(" ") });
      }
      await preview.show(await ask("puzzles", address.state, signal), address.state.paper, signal);
    });
  };
  const remake = (): void => {
    address.set({ boards: "" });
    layOut();
  };

  layOut();
  const perPage = PER_PAGE.map((value) => [value, value || "Best fit"] as const);
  const settings = div(
    "stack",
    panel(
      "Puzzles",
      div(
        "row",
        orderControl(address.bind("order", remake), HIGHEST_ORDER),
        gradeControl(address.bind("grade", remake)),
      ),
      div(
        "row",
        numberField("How many", COUNTS, address.bind("count", remake)),
        button("New puzzles", remake),
      ),
    ),
    panel(
      "Layout",
      textField("Title", address.bind("title", layOut), { placeholder: "Dominosa", maxlength: 80 }),
      div(
        "row",
        paperControl(address.bind("paper", layOut)),
        menu("On a page", perPage, address.bind("perPage", layOut)),
      ),
      checkbox("Pips instead of digits", address.bind("pips", layOut)),
      checkbox("Large print", address.bind("largePrint", layOut)),
      checkbox("Booklet, with a title page and the rules", address.bind("booklet", layOut)),
    ),
    preview.printButton,
  );
  return div("workbench printing", settings, div("stack output", task.element, preview.element));
}
