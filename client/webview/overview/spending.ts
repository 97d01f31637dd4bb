import type { Part, ToolView } from '../../../server/src/protocol/overview';

/** A part of a file, where it falls in all that a tool takes up. */
export interface Stretch extends Part {
  readonly key: string;
  /** The number of its file, in the tool's order. */
  readonly file: number;
  /** Of its bytes, those past the cut. */
  readonly lostBytes: number;
}

export function stretchesOf({ files }: ToolView): Stretch[] {
  return files.flatMap(({ parts, loadedBytes }, file) => {
    let left = loadedBytes;
    return parts.map((part, index) => {
      const read = Math.min(left, part.bytes);
      left -= read;
      return { ...part, key: `${file}.${index}`, file, lostBytes: part.bytes - read };
    });
  });
}

export const bytesIn = (parts: readonly Part[]): number => parts.reduce((sum, { bytes }) => sum + bytes, 0);

/** The one that the cut falls in and the one after it, and then the largest. */
export function byWeight(stretches: readonly Stretch[]): Stretch[] {
  const atTheCut = stretches.filter(({ lostBytes }) => lostBytes > 0).slice(0, 2);
  const rest = stretches.filter((one) => !atTheCut.includes(one));
  return [...atTheCut, ...rest.sort((a, b) => b.bytes - a.bytes)];
}
