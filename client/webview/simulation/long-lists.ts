/**
 * Keeps long lists while the panel is hidden. The webview's state is serialised on every change and must stay small,
 * so each such list is written once to the webview's own storage, and the state holds a reference to it.
 */
const MAX_LIST_IN_STATE = 20_000;
/** Nothing tells a webview that it is closed for good, so old lists go when new ones come. */
const MAX_STORED_LISTS = 8;
const STORE = 'long-lists';

/** The storage takes only addresses as keys. Nothing is ever fetched from them. */
const newKey = () => `https://lists.invalid/${crypto.randomUUID()}`;

const keys = new WeakMap<readonly unknown[], string>();

export const isLongList = (value: unknown): value is readonly unknown[] =>
  Array.isArray(value) && value.length > MAX_LIST_IN_STATE;

async function write(key: string, list: readonly unknown[]): Promise<void> {
  const store = await caches.open(STORE);
  await store.put(key, Response.json(list));
  for (const old of (await store.keys()).slice(0, -MAX_STORED_LISTS)) await store.delete(old);
}

async function read(key: string): Promise<readonly unknown[]> {
  const response = await caches.match(key, { cacheName: STORE });
  if (!response) throw new Error('The list is no longer stored.');
  const list = (await response.json()) as readonly unknown[];
  keys.set(list, key);
  return list;
}

function keyOf(list: readonly unknown[]): string {
  const key = keys.get(list) ?? newKey();
  // A list that cannot be written is reported when it is missed.
  if (!keys.has(list)) write(key, list).catch(() => undefined);
  keys.set(list, key);
  return key;
}

const keyIn = (value: unknown) => (value as { storedList?: string } | null)?.storedList;

/** A value as JSON, with a reference in place of each long list. */
export const withListsStored = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) => (isLongList(part) ? { storedList: keyOf(part) } : part));

/** The value that `withListsStored` was given. Nothing if one of its lists is gone. */
export async function withListsRestored<Value>(json: string): Promise<Value | undefined> {
  const lists = new Map<string | undefined, readonly unknown[]>();
  const wanted = new Set<string>();
  JSON.parse(json, (field, part: unknown) => (field === 'storedList' ? wanted.add(part as string) : part));
  try {
    for (const key of wanted) lists.set(key, await read(key));
  } catch {
    return undefined;
  }
  return JSON.parse(json, (_, part: unknown) => lists.get(keyIn(part)) ?? part) as Value;
}
