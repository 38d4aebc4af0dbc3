export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The library's messages are clauses. */
export function sentence(clause: string): string {
  return capitalised(clause) + (/[.?!]$/.test(clause) ? "" : ".");
}

/** "1 page", "1,200 pages". A count may be digits of any length. */
export function plural(count: number | string, noun: string, nouns = `${noun}s`): string {
  return `${BigInt(count).toLocaleString("en")} ${String(count) === "1" ? noun : nouns}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}
