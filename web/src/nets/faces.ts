// How the six faces look, on the squared paper and in 3D.
import type { Face, Way } from "../engine/calls.ts";

/** They are numbered as on a die, because a box that the user turns has no fixed front. */
export const FACES: Record<Face, { digit: string; colour: string }> = {
  front: { digit: "1", colour: "#f0805a" },
  back: { digit: "6", colour: "#e896b8" },
  left: { digit: "4", colour: "#6fb4e3" },
  right: { digit: "3", colour: "#a99be8" },
  top: { digit: "2", colour: "#f4c54f" },
  bottom: { digit: "5", colour: "#72c596" },
};

export function boxName({ box }: Way): string {
  // The spaces do not break.
  return box.join("\u00a0×\u00a0");
}
