/** The library's message, without advice about options that only the program has. */
export function withoutOptions(message: string): string {
  return message
    .replace(/choose a larger --page, or --square ([\d.]+)mm$/, "the largest that fit are $1 mm")
    .replace(/choose a larger --page, or a lower --per-page$/, "put fewer on a page")
    .replace(/(;|, so)[^;]* --(size|from|field|page|pips)\b[^;]*$/, "");
}
