// The library's messages name the program's options, and say "order" where the page says "set".

const REWORDINGS: [RegExp, string][] = [
  [/choose a larger --page, or --square ([\d.]+)mm$/, "the largest that fit are $1 mm"],
  [/choose a larger --page, or a lower --per-page$/, "put fewer on a page"],
  [/drop --pips$/, "print digits instead"],
  [/say which with --size$/, "write the right size on a line above them"],
  [/name the one that holds the (\w+)s with --field$/, "rename the one with the $1s to '$1'"],
  [/name the right one with --field$/, "rename the right one"],
  [/;[^;]* --(size|from|field|page)\b[^;]*$/, ""],
  [/\bof order (\d+)/, "for double-$1"],
  [/^order (\d+)(.*) order (\d+)$/, "double-$1$2 double-$3"],
  [/another order or kind$/, "another set or grade"],
  [/a higher order$/, "a larger set"],
];

export function inPageTerms(message: string): string {
  return REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), message);
}
