/** Stands for a reading that found nothing, as most do, so that one look-up tells it from none at all. */
const NOTHING = Symbol();

/**
 * Remembers a reading for as long as its input lives. Phrases and listings survive edits elsewhere in the file,
 * so a reader that is memoized on them runs only on the lines that changed.
 */
export function memoize<Input extends object, Result>(
  read: (input: Input) => Result,
): (input: Input) => Result {
  const results = new WeakMap<Input, Result | typeof NOTHING>();
  return (input) => {
    const known = results.get(input);
    if (known !== undefined) return (known === NOTHING ? undefined : known) as Result;
    const result = read(input);
    results.set(input, result === undefined ? NOTHING : result);
    return result;
  };
}
