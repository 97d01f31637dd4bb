/** Whether two settings are equal as data, whatever the order of their fields. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b || !(a instanceof Object) || !(b instanceof Object)) return a === b;
  if (Array.isArray(a) || Array.isArray(b))
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((one, index) => isSame(one, b[index]))
    );
  return [...Object.keys(a), ...Object.keys(b)].every((field) =>
    isSame(Reflect.get(a, field), Reflect.get(b, field)),
  );
}
