import { ANYONE, enclosing, sectionAt, type Handoff, type Model } from '../../model';
import { groupBy, pairLabel } from '../../model/flow';
import type { Change, Edit } from '../edit';
import { arrowOf } from '../style';
import { WRITERS, type NewHandoff } from './handoff-writers';
import { asText, oneLine } from './imitate';
import { appendItems } from './places';

/** Writes one more handoff the way the file writes its others. */
export function addHandoff(model: Model, from: string, to: string, payload = ''): Change {
  const handoff = {
    from: from === ANYONE ? 'Any agent' : from,
    to: to === ANYONE ? 'All' : to,
    payload: oneLine(payload),
  };
  return { title: `Add the handoff ${pairLabel(handoff)}`, edits: writeHandoff(model, handoff) };
}

function writeHandoff(model: Model, handoff: NewHandoff): Edit[] {
  for (const list of listsOf(model)) {
    const end = list.reduce((latest, { span }) => Math.max(latest, span.end), 0);
    for (const write of WRITERS) {
      for (const pattern of list.toReversed()) {
        const edit = write(model, handoff, pattern, end);
        if (edit) return [edit];
      }
    }
  }
  const { from, to, payload } = handoff;
  const item = `${asText(from)} ${arrowOf(model)} ${asText(to)}${payload && `: ${asText(payload)}`}`;
  return appendItems(model, 'handoffs', 'Handoffs', [item]);
}

/** The lists that a handoff could join: those in a handoffs section first, and the longer before the shorter. */
function listsOf({ team, path, sections }: Model): Handoff[][] {
  const written = team.handoffs.filter((one) => one.path === path && one.clear && one.notation !== 'mermaid');
  const isInSection = ([{ span }]: [Handoff, ...Handoff[]]) =>
    Number(enclosing(sectionAt(sections, span.start), 'handoffs') !== undefined);
  return [...groupBy(written, (one) => one.list).values()].sort(
    (a, b) => isInSection(b) - isInSection(a) || b.length - a.length,
  );
}
