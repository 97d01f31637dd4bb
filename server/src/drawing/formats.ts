/** Apart from the writers, because the one for SVG brings the layout engine with it. */
export const FORMATS = {
  svg: { title: 'SVG', extension: 'svg' },
  mermaid: { title: 'Mermaid', extension: 'mmd' },
  dot: { title: 'DOT', extension: 'dot' },
} as const;

export type Format = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS) as Format[];
