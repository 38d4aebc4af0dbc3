// The text of a link, "#/view?name=value&...", and the checked fields of a view's state.

export type Value = string | number | boolean;

export interface Field<Type extends Value> {
  usual: Type;
  /** Gives nothing for text that is no value of this field. */
  parse(text: string): Type | undefined;
}

export type Schema<State> = { [Name in keyof State]: Field<State[Name] & Value> };

export function text(usual = "", pattern = /^/): Field<string> {
  return { usual, parse: (given) => (pattern.test(given) ? given : undefined) };
}

export function whole(usual: number, [least, most]: readonly [number, number]): Field<number> {
  const fits = (given: string): boolean => /^\d+$/.test(given) && +given >= least && +given <= most;
  return { usual, parse: (given) => (fits(given) ? Number(given) : undefined) };
}

export function choice<Name extends string>(usual: Name, names: readonly Name[]): Field<Name> {
  return { usual, parse: (given) => names.find((name) => name === given) };
}

export function flag(): Field<boolean> {
  return { usual: false, parse: (given) => (given === "1" ? true : undefined) };
}

export function splitLink(hash: string): { view: string; query: string } {
  const [path = "", ...rest] = hash.replace(/^#\/?/, "").split("?");
  return { view: path, query: rest.join("?") };
}

function fieldsOf<State>(schema: Schema<State>): [keyof State & string, Field<Value>][] {
  return Object.entries(schema) as [keyof State & string, Field<Value>][];
}

export function usualState<State>(schema: Schema<State>): State {
  return Object.fromEntries(fieldsOf(schema).map(([name, field]) => [name, field.usual])) as State;
}

/** Gives nothing if the query is damaged. Unknown names, which some sites append, are ignored. */
export function readQuery<State>(schema: Schema<State>, query: string): State | undefined {
  try {
    // URLSearchParams would guess at a broken escape.
    decodeURIComponent(query);
  } catch {
    return undefined;
  }
  const given = new URLSearchParams(query);
  const entries = fieldsOf(schema).map(([name, field]) => {
    const value = given.get(name);
    return [name, value === null ? field.usual : field.parse(value)];
  });
  const sound = entries.every(([, value]) => value !== undefined);
  return sound ? (Object.fromEntries(entries) as State) : undefined;
}

export function writeLink(view: string, values: Record<string, Value>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    if (value !== false) query.set(name, value === true ? "1" : String(value));
  }
  // Slashes and commas are safe here, and keep a board readable.
  const written = query.toString().replaceAll("%2F", "/").replaceAll("%2C", ",");
  return `#/${view}${written && "?"}${written}`;
}

/** Spells out every value that is not blank, so a link outlives a change of the usual ones. */
export function writeState<State>(view: string, schema: Schema<State>, state: State): string {
  const kept = fieldsOf(schema).filter(([name, field]) => state[name] !== "" || field.usual !== "");
  return writeLink(view, Object.fromEntries(kept.map(([name]) => [name, state[name] as Value])));
}
