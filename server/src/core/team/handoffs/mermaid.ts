import { memoize, phraseOfText, shift, type Code } from '../../syntax';
import { chartOf, type Caption, type Chart, type ChartEdge, type ChartNode } from '../mermaid';
import { namesAPerson } from '../names/name-score';
import { EVERYONE } from '../names/vocabulary';
import { wordsIn } from '../names/words';
import type { Diagram } from '../team';
import { ANY_END, isDeclaredEnd, isKnown, type End, type Link } from './link';
import { withPresumedEnds } from './presumption';
import type { Scene } from './scene';
import { termsOf, termsOfLabel } from './terms';

export interface Drawn extends Omit<Diagram, 'handoffs'> {
  readonly links: readonly Link[];
  /** Its nodes that stand for someone, with or without an edge. */
  readonly ends: readonly End[];
}

const GENERATED_IDENTIFIER = /^n\d+$/;
const KIND_OF_SHAPE: Record<string, End['kind']> = { '([': 'human', '{{': 'orchestrator' };
const NOT_TEXT = /<[^<>]{1,12}>|\\n/g;
/** Decisions and documents may stand between two agents. */
const MOST_NODES_BETWEEN = 2;
const MOST_DETOURS = 16;

const phraseOf = memoize(({ source }: Caption) =>
  phraseOfText(source.replace(NOT_TEXT, (tag) => ':'.padEnd(tag.length))),
);

/** In our own export, every node is someone and its label is exactly a name. */
const isExported = ({ nodes }: Chart) =>
  nodes.size > 0 &&
  [...nodes].every(([identifier, { shape }]) => shape && GENERATED_IDENTIFIER.test(identifier));

function exportedEnd({ known }: Scene, code: Code, { caption, shape }: ChartNode): End {
  const written = {
    name: caption.text,
    span: shift({ start: caption.start, end: caption.end }, code.offset),
  };
  if (shape === '((' && EVERYONE.of(wordsIn(caption.text))) return ANY_END;
  const [agent, person] = [known.team.resolve(caption.text), known.people.resolve(caption.text)];
  if (agent && (agent.match !== 'loose' || shape !== '(['))
    return { ...written, ...agent, standing: 'declared' };
  const kind = KIND_OF_SHAPE[shape] ?? (namesAPerson(caption.text) ? 'human' : 'agent');
  return { ...written, ...person, kind, standing: person || kind === 'human' ? 'person' : 'unknown' };
}

/** Whom a label names, and whether it says anything else. */
function namedIn(scene: Scene, code: Code, caption: Caption): { end: End; isPlain: boolean } | undefined {
  const names = scene.names({ phrase: phraseOf(caption), offset: code.offset + caption.start });
  const [first] = names.row(0);
  const isPlain =
    first !== undefined && !names.hasWords(first.end, names.text.length) && !/[([]/.test(names.text);
  const opensIt =
    first &&
    (isPlain ||
      /^\s*[:(]/.test(names.text.slice(first.end)) ||
      (isDeclaredEnd(first) && first.match !== 'loose'));
  if (opensIt && isKnown(first)) return { end: first, isPlain };
  const within = names.scan().filter(({ match }) => match !== 'loose');
  if (within.length === 1 && within[0]) return { end: within[0], isPlain: false };
  return opensIt && first.standing === 'unknown' ? { end: first, isPlain } : undefined;
}

/** The edges from an agent to the next agents, through whatever else is drawn between them. */
function detoursFrom(
  edge: ChartEdge,
  leaving: ReadonlyMap<string, ChartEdge[]>,
  isSomeone: (id: string) => boolean,
): ChartEdge[][] {
  let paths = [[edge]];
  for (let depth = 0; depth < MOST_NODES_BETWEEN; depth += 1) {
    paths = paths.slice(0, MOST_DETOURS).flatMap((path) => {
      const last = path.at(-1)?.to.text ?? '';
      return isSomeone(last)
        ? [path]
        : (leaving.get(last) ?? []).slice(0, MOST_DETOURS).map((next) => [...path, next]);
    });
  }
  return paths;
}

function readChart(scene: Scene, code: Code, chart: Chart): Drawn[] {
  const exported = isExported(chart);
  const named = new Map(
    [...chart.nodes].flatMap(([identifier, node]) => {
      const isDecision = node.shape === '{' || node.shape === '[(';
      const found = exported
        ? { end: exportedEnd(scene, code, node), isPlain: true }
        : isDecision
          ? undefined
          : namedIn(scene, code, node.caption);
      return found ? [[identifier, found] as const] : [];
    }),
  );
  const ends = [...named.values()].map(({ end }) => end);
  const agents = ends.filter(({ agent }) => agent).length;
  const isAllNames = named.size === chart.nodes.size;
  if (!exported && (ends.filter(isDeclaredEnd).length < 1 || (agents < 2 && !isAllNames))) return [];

  const endOf = (identifier: Caption): End[] => {
    const isBare = chart.nodes.get(identifier.text)?.shape === '';
    const end = named.get(identifier.text)?.end;
    return end ? [(isBare && namedIn(scene, code, identifier)?.end) || end] : [];
  };
  const leaving = new Map<string, ChartEdge[]>();
  for (const edge of chart.edges)
    leaving
      .set(edge.from.text, leaving.get(edge.from.text) ?? [])
      .get(edge.from.text)
      ?.push(edge);

  const linkOf = (path: readonly ChartEdge[], { from, label, dotted, line }: ChartEdge): Link => {
    const isDirect = path.length === 1;
    const terms = isDirect ? termsOfLabel(label) : termsOf(...path.map((edge) => edge.label));
    const decision = path.map(({ to }) => chart.nodes.get(to.text)).find((node) => node?.shape === '{')
      ?.caption.text;
    return {
      ...terms,
      ...(decision
        ? { payload: '', condition: `${decision} ${terms.condition || terms.payload}`.trim() }
        : {}),
      escalates: exported ? dotted : terms.escalates,
      senders: endOf(from),
      receivers: endOf(path.at(-1)?.to ?? from),
      clear: isDirect && isAllNames,
      notation: 'mermaid',
      span: shift(line, code.offset),
      list: code.span.start,
      literal: exported,
    };
  };
  const links = chart.edges
    .filter(({ from }) => named.has(from.text))
    .flatMap((edge) => {
      const paths =
        chart.type === 'flowchart'
          ? detoursFrom(edge, leaving, (identifier) => named.has(identifier))
          : [[edge]];
      return paths.map((path) => linkOf(path, edge));
    });
  if (!exported && !links.some(({ receivers }) => receivers.length)) return [];
  const saysMore =
    chart.saysMore ||
    !isAllNames ||
    [...named.values()].some(({ isPlain }) => !isPlain) ||
    (!exported && chart.edges.some(({ dotted }) => dotted));
  return [
    {
      span: code.span,
      type: chart.type,
      saysMore,
      links: withPresumedEnds(scene, links),
      ends: exported ? ends : ends.filter(isDeclaredEnd),
    },
  ];
}

/** The flowcharts and sequence diagrams whose nodes are the team's agents. */
export const readDiagrams = (scene: Scene): Drawn[] =>
  scene.passages.codes.flatMap(({ block }) => {
    const chart = chartOf(block.listing);
    return chart ? readChart(scene, block, chart) : [];
  });
