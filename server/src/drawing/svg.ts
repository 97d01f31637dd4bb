import { DASHES, type Arrow, type ArrowLook } from './arrows';
import { FONTS, ICONS, type Card, type Look, type TextLine } from './cards';
import { rounded, type Point } from './geometry';
import { oneLine, titleOf, type Direction, type Graph } from './graph';
import { layOut } from './layout';
import { SHELF_TITLE } from './shelf';
import { describeHandoff } from './words';

const MARGIN = 24;
const PAPER = '#ffffff';
const INK = '#1f1f1f';
const PENCIL = '#5f6368';

const CARD_COLOURS: Record<Look, { fill: string; stroke: string; icon: string; name: string; note: string }> =
  {
    agent: { fill: '#f8f8f8', stroke: '#c4c4c4', icon: '#005fb8', name: INK, note: PENCIL },
    orchestrator: { fill: '#005fb8', stroke: '#005fb8', icon: PAPER, name: PAPER, note: PAPER },
    human: { fill: '#f1f8f1', stroke: '#388a34', icon: '#388a34', name: INK, note: PENCIL },
    anyone: { fill: PAPER, stroke: '#c4c4c4', icon: PENCIL, name: PENCIL, note: PENCIL },
    unknown: { fill: PAPER, stroke: '#c72e0f', icon: '#c72e0f', name: INK, note: PENCIL },
  };

const ARROW_COLOURS: Record<ArrowLook, string> = {
  handoff: '#7a7f85',
  escalation: '#b06a00',
  loop: '#7a3fb0',
};

const escaped = (text: string) =>
  oneLine(text).replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** `content` is markup already. */
function element(name: string, attributes: Readonly<Record<string, string | number>>, ...content: string[]) {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`,
  );
  return `<${name}${written.join('')}${content.length > 0 ? `>${content.join('')}</${name}>` : '/>'}`;
}

const movedTo = ({ x, y }: Point) => ({ transform: `translate(${rounded(x)} ${rounded(y)})` });

const textOf = ({ x, y, text, font }: TextLine, fill: string) =>
  element(
    'text',
    { x, y, fill, 'font-size': FONTS[font].size, 'font-weight': FONTS[font].weight },
    escaped(text),
  );

/** A picture that stands alone. It has no style sheet and no script, so any viewer shows it the same way. */
export function toSvg(graph: Graph, direction: Direction = 'down'): string {
  const { cards, arrows, shelfTitle, bounds } = layOut(graph, { direction });
  const [x, y] = [Math.floor(bounds.x - MARGIN), Math.floor(bounds.y - MARGIN)];
  const [width, height] = [Math.ceil(bounds.width + 2 * MARGIN), Math.ceil(bounds.height + 2 * MARGIN)];
  const parts = [
    element('title', {}, 'Agents and handoffs'),
    element('desc', {}, escaped(graph.handoffs.map(describeHandoff).join(' '))),
    element('rect', { x, y, width, height, fill: PAPER }),
    ...arrows.map(drawArrow),
    ...arrows.flatMap(drawCaption),
    ...(shelfTitle ? [textOf({ ...shelfTitle, text: SHELF_TITLE, font: 'note' }, PENCIL)] : []),
    ...cards.map(drawCard),
  ];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: [x, y, width, height].join(' '),
    width,
    height,
    role: 'img',
    'font-family': 'Arial, Helvetica, sans-serif',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  return element('svg', attributes, ...parts.map((part) => `\n  ${part}`), '\n');
}

function drawArrow({ look, line, head }: Arrow): string {
  const stroke = ARROW_COLOURS[look];
  return element(
    'g',
    { stroke, 'stroke-width': look === 'loop' ? 2 : 1.3 },
    element('path', { d: line, fill: 'none', 'stroke-dasharray': DASHES[look] }),
    element('path', { d: head, fill: look === 'escalation' ? PAPER : stroke, 'stroke-width': 1.3 }),
  );
}

function drawCaption({ caption, label }: Arrow): string[] {
  if (!caption) return [];
  const { width, height, lines } = caption;
  const content = [
    element('title', {}, escaped(label)),
    element('rect', { width, height, rx: 4, fill: PAPER }),
    ...lines.map((line) => textOf(line, PENCIL)),
  ];
  return [element('g', { ...movedTo(caption), 'text-anchor': 'middle' }, ...content)];
}

function drawCard({ name, look, box, radius, icon, lines }: Card): string {
  const colours = CARD_COLOURS[look];
  const outline = {
    fill: colours.fill,
    stroke: colours.stroke,
    'stroke-dasharray': look === 'unknown' ? '5 4' : 'none',
  };
  return element(
    'g',
    movedTo(box),
    element('title', {}, escaped(titleOf(name))),
    element('rect', { width: box.width, height: box.height, rx: radius, ...outline }),
    element('path', {
      d: ICONS[look],
      ...movedTo(icon),
      fill: 'none',
      stroke: colours.icon,
      'stroke-width': 1.3,
    }),
    ...lines.map((line) => textOf(line, line.font === 'name' ? colours.name : colours.note)),
  );
}
