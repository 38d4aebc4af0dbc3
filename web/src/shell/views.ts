// The page's views, in the order of its menus.
import { checkView } from "../dominosa/check-view.ts";
import { playView } from "../dominosa/play/play-view.ts";
import { puzzlesView } from "../dominosa/puzzles-view.ts";
import { gridsView } from "../grids/grids-view.ts";
import { cutoutView } from "../nets/cutout-view.ts";
import { foldView } from "../nets/fold-view.ts";
import { worksheetView } from "../nets/worksheet-view.ts";
import { aboutView } from "./about-view.ts";

export const SUBJECTS = ["Dominosa", "Nets", "Grids"] as const;

export interface View {
  /** Its name in links, which never changes. */
  path: string;
  subject?: (typeof SUBJECTS)[number];
  tab?: string;
  title: string;
  lead: string;
  /** `closed` is aborted when the user leaves the view. */
  build(closed: AbortSignal): HTMLElement;
}

export const HOME: View = {
  path: "play",
  subject: "Dominosa",
  tab: "Play",
  title: "Play Dominosa",
  lead: "Pair off neighbouring numbers so that every domino of the set appears exactly once.",
  build: playView,
};

export const VIEWS: View[] = [
  HOME,
  {
    path: "check",
    subject: "Dominosa",
    tab: "Check",
    title: "Check a board",
    lead: "Paste or type a board, or a whole file of them, and see whether it is fit to print.",
    build: checkView,
  },
  {
    path: "puzzles",
    subject: "Dominosa",
    tab: "Print",
    title: "Print a set of puzzles",
    lead: "New puzzles with exactly one solution each, and their answers on a page of their own.",
    build: puzzlesView,
  },
  {
    path: "fold",
    subject: "Nets",
    tab: "Fold",
    title: "Fold a net",
    lead: "Tap squares to draw a figure, and see which boxes it folds into.",
    build: foldView,
  },
  {
    path: "cutout",
    subject: "Nets",
    tab: "Cut out",
    title: "Cut out a net",
    lead: "A sheet to cut, fold and glue, at true size and with numbered tabs.",
    build: cutoutView,
  },
  {
    path: "worksheet",
    subject: "Nets",
    tab: "Worksheet",
    title: "Print a worksheet",
    lead: "Questions about the nets of a cube, with a key that explains each answer.",
    build: worksheetView,
  },
  {
    path: "grids",
    subject: "Grids",
    title: "Turn and flip a grid",
    lead: "Make the same moves in every possible order, and see which grids you can end up with.",
    build: gridsView,
  },
  {
    path: "about",
    title: "About Quadrille",
    lead: "Exact answers about puzzles on a square grid.",
    build: aboutView,
  },
];
