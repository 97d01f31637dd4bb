const KIB = 1024;

/** Rounded up, so that one byte over a budget shows as over it. */
export const inKib = (bytes: number): string => String(Math.ceil((bytes / KIB) * 10) / 10);

export const formatSize = (bytes: number): string => (bytes < KIB ? `${bytes} B` : `${inKib(bytes)} KiB`);
