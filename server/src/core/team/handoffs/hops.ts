import { isLine } from '../../syntax';
import { isDeclaredEnd, isKnown, isStranger, type End, type Link } from './link';
import type { Route } from './routes';
import { termsIn } from './terms';

interface Setting {
  /** It stands in a handoffs section, or in a list with other arrows between agents. */
  readonly amongHandoffs: boolean;
  readonly inWorkflow: boolean;
  readonly list: number;
}

/** Documents and states may stand between two agents: `Planner → plan.md → Coder`. */
const MOST_STAGES_BETWEEN = 3;

const LETTER = /[a-z]|[\u00c0-\u1fff\u3040-\ud7ff]/i;

const hasALetter = (text: string) => LETTER.test(text);

const isCertain = (end: End) => isDeclaredEnd(end) && end.match !== 'loose';

/** Which of a chain's names to believe. The less it looks like a handoff, the more each must look like an agent. */
function believer({ stages, line, passage }: Route, { amongHandoffs, inWorkflow }: Setting) {
  const count = (test: (end: End) => boolean) =>
    stages.reduce((sum, { head, tail }) => sum + Number(head.some(test) || tail.some(test)), 0);
  const agents = count((end) => end.agent !== undefined);
  const isOfAgents = agents >= 2 && agents * (inWorkflow ? 2 : 1.4) >= stages.length;
  const hasAnchor = count(isCertain) > 0 || amongHandoffs;
  const isPair = stages.length === 2 && line === passage.block;
  const isAllNames = count(() => true) === stages.length && count((end) => end.standing === 'doubtful') === 1;
  return (end: End, side: 'sender' | 'receiver'): boolean => {
    if (end.standing === 'activity') return isOfAgents;
    if (end.standing === 'declared') return hasAnchor || isOfAgents;
    if (end.standing === 'unknown')
      return hasAnchor && (amongHandoffs || inWorkflow || isAllNames || agents + 1 >= stages.length);
    if (end.standing !== 'doubtful') return true;
    if (amongHandoffs && isStranger(end) && agents > 0) return true;
    // Before an arrow, a bare word is as often an event: "Timeout → Orchestrator".
    return (
      amongHandoffs && isPair && isAllNames && (side === 'receiver' || /^\s*:/.test(stages[1]?.after ?? ''))
    );
  };
}

/** What is said of a pair that has no words of its own, in the lines below it. */
function detailsOf({ passage, line }: Route): string[] {
  if (line !== passage.block) return [];
  return passage.children.slice(0, 2).flatMap(({ block }) => (isLine(block) ? block.phrase.text : []));
}

export function hopsOf(route: Route, setting: Setting): Link[] {
  const { stages, arrows, line, entering } = route;
  const believes = believer(route, setting);
  const links: Link[] = [];
  let senders: readonly End[] = stages[0]?.tail.filter((end) => believes(end, 'sender')) ?? [];
  const isImplied = !senders.length;
  if (isImplied) senders = entering;
  const opening = stages[0]?.before ?? '';
  let between = opening && (isImplied || termsIn(line.phrase, opening).condition) ? [opening] : [];
  let skipped = 0;

  arrows.forEach(({ label, points }, index) => {
    const stage = stages[index + 1];
    if (!stage) return;
    const isAdjacent = skipped === 0 && !(isImplied && !links.length && index > 0);
    const receivers = stage.head.filter((end) => believes(end, 'receiver') && (isKnown(end) || isAdjacent));
    if (receivers.length && senders.length) {
      const said = [...between, label, stage.after];
      const { payload, condition, escalates } = termsIn(
        line.phrase,
        ...(said.some(hasALetter) ? said : detailsOf(route)),
      );
      const isStated = isAdjacent && !(isImplied && index === 0 && !setting.amongHandoffs);
      const clear = isStated && [...senders, ...receivers].every(({ standing }) => standing !== 'activity');
      // Routes for different kinds of work share their hops without repeating themselves.
      const list = arrows.length > 1 || line !== route.passage.block ? line.span.start + 1 : setting.list;
      const link: Link = {
        senders,
        receivers,
        payload,
        condition,
        escalates,
        clear,
        notation: 'arrow',
        span: line.span,
        list,
      };
      if (points !== 'back') links.push(link);
      if (points !== 'forward') links.push({ ...link, senders: receivers, receivers: senders });
    }
    const next = stage.tail.filter((end) => believes(end, 'sender'));
    const passesThrough = !next.length && !receivers.length && !stage.broken && skipped < MOST_STAGES_BETWEEN;
    senders = passesThrough ? senders.filter(isDeclaredEnd) : next;
    between = passesThrough ? [...between, label, stage.before] : [];
    skipped = passesThrough ? skipped + 1 : 0;
  });
  return links;
}
