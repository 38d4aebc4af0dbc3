/** A seeded source of whole numbers below a bound. */
export function randomFrom(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const SCRAPS = [...'%&=?#/+-.,"[]{}019e\0é😀', "%E0", "null", "1e99", "-1", "__proto__", "\ud800"];

export function scraps(below, count) {
  return Array.from({ length: count }, () => SCRAPS[below(SCRAPS.length)]).join("");
}

/** The text with a piece cut out, replaced or put in, or with its end lost. */
export function damaged(text, below) {
  const at = below(text.length);
  if (below(5) === 0) return text.slice(0, at);
  return text.slice(0, at) + scraps(below, below(3)) + text.slice(at + below(4));
}
