import type { Cell, Overview } from '../../../server/src/protocol/overview';

export const formatCount = (count: number): string => count.toLocaleString('en-US');

export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

export const listed = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

export const folderName = (folder: Overview['folder']): string => (folder ? `${folder}/` : 'the root');

export const STATUSES: Record<Cell['status'], { readonly word: string; readonly icon: string }> = {
  read: { word: 'Read', icon: 'check' },
  cut: { word: 'Cut', icon: 'warning' },
  twice: { word: 'Twice', icon: 'copy' },
  skipped: { word: 'Skipped', icon: 'circle-slash' },
  foreign: { word: 'Not a file that it looks for', icon: 'dash' },
};
