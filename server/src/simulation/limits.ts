export const MAX_NODES = 1000;
export const MAX_WEIGHT = 1_000_000;
export const MAX_KEYS = 1_000_000;
/** In a block. Agents read the whole file, so a long list belongs in a file of its own. */
export const MAX_LISTED_KEYS = 1000;
export const MAX_KEY_LIST_BYTES = 64 * 1024 * 1024;
export const MAX_STEPS = 500;
export const MAX_POINTS = 1_000_000;
export const MAX_REQUESTS = 5_000_000;
