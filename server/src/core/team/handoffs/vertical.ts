import { isLine, memoize, type Phrase } from '../../syntax';
import { LONGEST_LINE } from '../names/words';
import { chainsOf } from './chains';
import { drawnIn, type Written } from './drawings';
import type { Found } from './ends';
import { isDeclaredEnd, type HandoffReader, type Link } from './link';
import { agentsAt } from './parties';
import type { Scene } from './scene';
import { termsOf } from './terms';

const DOWN = /^[\s│|┃─┬┴┌┐└┘├┤┼+/\\-]*(?:[↓▼⬇⇩↙↘]|[vV](?=\s*$|\s{2}))/;
const BRANCH = /^[\s│|]*[├└][─-]+[>▶►→]?\s*(?=\S)/;
const DRAWN_IN_TEXT = /[↓▼⬇⇩└]/;
const LEADS_IN = /^[^\p{L}]*(?:(?:step|phase|stage) \d+\W+)?/iu;
const ARROWHEAD = /[↓▼⬇⇩↙↘]|\b[vV]\b/g;
const BEFORE_A_CAPTION = /^[^\p{L}\p{N}(]*(?:v\b\s*)*/u;
const ALONGSIDE = / [+∥‖] @?$/;
const MOST_STAGES_BETWEEN = 2;

const pointsDown = memoize(({ text }: Phrase) => DOWN.test(text));
const pointsDownOnce = memoize(({ text }: Phrase) => text.match(ARROWHEAD)?.length === 1);

/** Those who follow a `+` or the like, up to the first who does not: "Coder writes + Tester tries". */
function workingBeside(text: string, from: number, named: readonly Found[]): Found[] {
  const other = named.findIndex(({ start }, index) => {
    const between = text.slice(named[index - 1]?.end ?? from, start);
    return !ALONGSIDE.test(between) || between.lastIndexOf('(') > between.lastIndexOf(')');
  });
  return named.slice(0, other < 0 ? undefined : other);
}

/** The agents that a row of a drawing opens with, side by side. */
function agentsOn(scene: Scene, line: Written): Found[] {
  const { text } = line.phrase;
  const names = scene.names(line);
  if (!names.words.length || text.length > LONGEST_LINE) return [];
  const cells = [...text.matchAll(/[^│|\s](?:[^│|\s]| (?! ))*/g)];
  return cells.flatMap(({ 0: cell, index }) => {
    const [start, end] = [index + (LEADS_IN.exec(cell)?.[0].length ?? 0), index + cell.length];
    const firstArrow = chainsOf(line.phrase)[0]?.arrows[0]?.start ?? text.length;
    if (start > firstArrow) return [];
    const row = names.row(start, Math.min(end, firstArrow));
    const known = row.filter(
      (found) =>
        (isDeclaredEnd(found) && (found.distinct || !names.hasWords(found.end, end))) ||
        found.standing === 'person',
    );
    if (!known.length && index !== cells[0]?.index) return [];
    const named = names.scan(known.at(-1)?.end ?? start, Math.min(end, firstArrow));
    const opening = known.length ? known : named.splice(0, 1);
    return [...opening, ...workingBeside(text, opening.at(-1)?.end ?? start, named)];
  });
}

const opensWithAnAgent = (scene: Scene, line: Written) => agentsAt(scene.names(line), 0).length > 0;

const link = (senders: Found[], receivers: Found[], line: Written, said: string[], list: number): Link => ({
  ...termsOf(...said),
  senders,
  receivers,
  clear: false,
  notation: 'arrow',
  span: line.span,
  list,
});

/** Branches that open a stage, with no agent above them, work side by side. */
function siblingsOf(scene: Scene, lines: readonly Written[], first: number): Found[] {
  const siblings: Found[] = [];
  for (let index = first + 1; index < lines.length; index += 1) {
    const line = lines[index];
    if (!line || !BRANCH.test(line.phrase.text) || pointsDown(line.phrase)) break;
    if (line.indent === lines[first]?.indent) siblings.push(...agentsOn(scene, line));
  }
  return siblings;
}

/** Stages above one another, with `↓` between them. */
function readColumn(scene: Scene, lines: readonly Written[], list: number): Link[] {
  const links: Link[] = [];
  let senders: Found[] = [];
  let arrows: Phrase[] = [];
  // After an empty line, an agent whom no arrow leads to starts another chain.
  let mayRestart = false;
  for (const [index, line] of lines.entries()) {
    const { phrase } = line;
    if (!phrase.text) mayRestart = true;
    if (pointsDown(phrase)) arrows.push(phrase);
    const opensAStage = arrows.length > 0 || !senders.length || (mayRestart && opensWithAnAgent(scene, line));
    const own: Found[] = opensAStage && !pointsDown(phrase) ? agentsOn(scene, line) : [];
    if (!own.length) continue;
    const isBranch = arrows.length > 0 && BRANCH.test(phrase.text);
    const agents = isBranch ? [...own, ...siblingsOf(scene, lines, index)] : own;
    // With an arrow under each sender, it is not plain who hands to whom.
    const sideBySide = senders.length > 1 && agents.length > 1 && !arrows.every(pointsDownOnce);
    if (arrows.length && arrows.length <= MOST_STAGES_BETWEEN && !sideBySide) {
      const said = arrows.map(({ text }) => text.replace(BEFORE_A_CAPTION, ''));
      links.push(link(senders, agents, line, said, list));
    }
    const lastArrow = chainsOf(phrase)[0]?.arrows.at(-1);
    const onward = lastArrow ? scene.names(line).scan(lastArrow.end) : [];
    [senders, arrows, mayRestart] = [onward.length ? onward : agents, [], false];
  }
  return links;
}

/** A tree with an agent at its root hands work down its branches. */
function readTree(scene: Scene, lines: readonly Written[], list: number): Link[] {
  const above: { depth: number; agents: Found[] }[] = [];
  return lines.flatMap((line) => {
    if (!/\p{L}/u.test(line.phrase.text)) return [];
    const isBranch = BRANCH.test(line.phrase.text) && !/[┐┘┤]/.test(line.phrase.text);
    const depth = isBranch ? line.indent : -1;
    while ((above.at(-1)?.depth ?? -2) >= depth) above.pop();
    const senders = above.findLast(({ agents }) => agents.length)?.agents ?? [];
    const from = BRANCH.exec(line.phrase.text)?.[0].length ?? 0;
    const isFile = /^\S*(?:\/|\.\w+)(?:\s|$)/.test(line.phrase.text.slice(from));
    const agents = isFile ? [] : isBranch ? scene.names(line).scan(from).slice(0, 1) : agentsOn(scene, line);
    above.push({ depth, agents });
    return isBranch && senders.length === 1 ? link(senders, agents, line, [], list) : [];
  });
}

function readLines(scene: Scene, lines: readonly Written[]): Link[] {
  const list = lines[0]?.span.start ?? 0;
  return [
    ...(lines.some(({ phrase }) => pointsDown(phrase)) ? readColumn(scene, lines, list) : []),
    ...(lines.some(({ phrase }) => phrase.text.startsWith('└')) ? readTree(scene, lines, list) : []),
  ];
}

/** Chains that run down the page, in a code block or in text. */
export const verticalHandoffs: HandoffReader = (scene) => {
  const { syntax, sections } = scene.outline;
  const drawings = scene.passages.codes.map(({ block }) => drawnIn(block));
  const texts = DRAWN_IN_TEXT.test(syntax.text) ? sections.map(({ blocks }) => blocks.filter(isLine)) : [];
  return [...drawings, ...texts]
    .filter((lines) => lines.length > 1)
    .flatMap((lines) => readLines(scene, lines));
};
