/** Stands for a reading that found nothing, as most do, so that one look-up tells it from none at all. */
const NOTHING = Symbol('nothing');
const READINGS = Symbol('readings');

interface ShortLived {
  readonly [READINGS]?: Map<unknown, unknown>;
}

/**
 * Remembers a reading for as long as its input lives. Phrases and listings survive edits elsewhere in the file,
 * so a reader that is memoized on them runs only on the lines that changed.
 */
export function memoize<Input extends object, Result>(
  read: (input: Input) => Result,
): (input: Input) => Result {
  const results = new WeakMap<Input, unknown>();

  function readOnce(input: Input & ShortLived): unknown {
    const own = input[READINGS];
    if (own?.has(results)) return own.get(results);
    const result = read(input);
    if (own) own.set(results, result);
    else results.set(input, result === undefined ? NOTHING : result);
    return result;
  }

  return (input) => {
    const known = results.get(input);
    return (known === undefined ? readOnce(input) : known === NOTHING ? undefined : known) as Result;
  };
}

/**
 * Has something that each keystroke replaces keep its own readings. What a WeakMap holds outlives V8's quick
 * collections, so every version of a file would otherwise pile up until a full one.
 */
export const shortLived = <T extends object>(input: T): T =>
  READINGS in input ? input : Object.defineProperty(input, READINGS, { value: new Map() });
