const KIB = 1024;

export const inKib = (bytes: number): string => String(Number((bytes / KIB).toFixed(1)));

export const formatSize = (bytes: number): string => (bytes < KIB ? `${bytes} B` : `${inKib(bytes)} KiB`);

export const formatCount = (count: number): string => count.toLocaleString('en');
