import type { Direction, Graph } from './graph';
import { refusalToDraw } from './limits';

type Writer = (graph: Graph, direction?: Direction) => string;

/** The writers are loaded on demand, because the one for SVG brings the layout engine with it. */
export const FORMATS = {
  svg: { title: 'SVG', extension: 'svg', writer: async () => (await import('./svg')).toSvg },
  mermaid: { title: 'Mermaid', extension: 'mmd', writer: async () => (await import('./mermaid')).toMermaid },
  dot: { title: 'DOT', extension: 'dot', writer: async () => (await import('./dot')).toDot },
} as const satisfies Record<string, { title: string; extension: string; writer: () => Promise<Writer> }>;

export type Format = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS) as Format[];

/** A graph is past the limits of the layout; the message says so. */
export class TooLarge extends Error {}

/** The whole text of a file in a format. */
export async function writeGraph(graph: Graph, format: Format, direction?: Direction): Promise<string> {
  const refusal = format === 'svg' && refusalToDraw(graph);
  if (refusal) throw new TooLarge(`${refusal} Mermaid and DOT have no limit.`);
  const write = await FORMATS[format].writer();
  return `${write(graph, direction)}\n`;
}
