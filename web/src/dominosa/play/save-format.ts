// The text of the saved games. A later version must still read this one.
import { MARKS, type Progress, type Turn } from "./game.ts";

const VERSION = 1;

export interface SavedGame extends Progress {
  board: string;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

function isTurn(value: unknown): value is Turn {
  const isChange = (change: unknown): boolean =>
    Array.isArray(change) && isCount(change[0]) && MARKS.some((mark) => mark === change[1]);
  return Array.isArray(value) && value.every(isChange);
}

function isGame(value: unknown): value is SavedGame {
  if (!isRecord(value)) return false;
  const { board, turns, done } = value;
  const hasTurns = Array.isArray(turns) && turns.every(isTurn);
  return typeof board === "string" && hasTurns && isCount(done) && done <= turns.length;
}

export function writeSave(games: SavedGame[]): string {
  return JSON.stringify({ version: VERSION, games });
}

/** Gives the games that are sound, the latest first, and says whether anything else was there. */
export function readSave(text: string): { games: SavedGame[]; fault?: "damaged" | "newer" } {
  let save: unknown;
  try {
    save = JSON.parse(text);
  } catch {
    return { games: [], fault: "damaged" };
  }
  if (!isRecord(save) || save.version !== VERSION || !Array.isArray(save.games)) {
    const isNewer = isRecord(save) && isCount(save.version) && save.version > VERSION;
    return { games: [], fault: isNewer ? "newer" : "damaged" };
  }
  const games = save.games.filter(isGame);
  return games.length === save.games.length ? { games } : { games, fault: "damaged" };
}
