// Keeps the latest games in the browser, so that opening a link never costs the game before it.
import { notify } from "../../shell/notices.ts";
import { readSave, writeSave, type SavedGame } from "./save-format.ts";

const KEY = "quadrille.games";
const MOST_GAMES = 20;

export function reportDamagedSave(): void {
  notify("A saved game was damaged, so it has started afresh.");
}

function stored(): ReturnType<typeof readSave> {
  try {
    const text = localStorage.getItem(KEY);
    return text === null ? { games: [] } : readSave(text);
  } catch {
    return { games: [] };
  }
}

/** The latest comes first. */
export function savedGames(): SavedGame[] {
  const { games, fault } = stored();
  if (fault === "damaged") reportDamagedSave();
  if (fault === "newer") {
    notify("Your saved games are from a newer version. They are kept, but this game is not saved.");
  }
  return games;
}

function rewrite(board: string, first: SavedGame[]): boolean {
  const { games, fault } = stored();
  if (fault === "newer") return true;
  const kept = [...first, ...games.filter((other) => other.board !== board)];
  // Boards that were only looked at must not push out games in progress.
  const worthKeeping = kept.filter((game, index) => index === 0 || game.turns.length > 0);
  try {
    localStorage.setItem(KEY, writeSave(worthKeeping.slice(0, MOST_GAMES)));
    return true;
  } catch {
    return false;
  }
}

export function saveGame(game: SavedGame): void {
  if (!rewrite(game.board, [game]) && game.turns.length === 1) {
    notify("This browser is not saving your game, so a reload will clear it.");
  }
}

export function forgetGame(board: string): void {
  rewrite(board, []);
}
