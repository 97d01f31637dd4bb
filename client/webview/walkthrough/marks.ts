import type { Arrow } from '../../../server/src/drawing/arrows';
import type { Card } from '../../../server/src/drawing/cards';
import { linkIdOf } from '../../../server/src/drawing/links';
import type { WalkHandoff, NextSteps, WalkState } from '../../../server/src/simulation/walkthrough';
import type { Badge, Mark } from '../canvas/shapes';

/** The way that the task has come is lit, where it can go is plain, and the rest is dimmed. */
export function marksOf(
  { holder, visited, trail, failed, objectors, verdict }: WalkState,
  { situation, ways }: NextSteps<WalkHandoff>,
  picked: string | undefined,
) {
  const taken = new Set(trail.map(linkIdOf));
  const open = new Set(ways.map(({ handoff }) => linkIdOf(handoff)));
  const inPlay = new Set([
    ...visited,
    ...failed,
    ...ways.flatMap(({ handoff, receiver }) => [handoff.from, receiver]),
  ]);
  const dimmedUnless = (isInPlay: boolean) => (isInPlay || holder === undefined ? undefined : 'dimmed');

  function badgeOf(name: string): Badge | undefined {
    if (failed.includes(name)) return { tone: 'error', title: 'has failed' };
    if (name === holder && situation === 'finished') return { tone: 'done', title: 'finished the task' };
    if (name === holder && verdict !== 'rejected') return { tone: 'current', title: 'has the task' };
    if (objectors.includes(name)) return { tone: 'rejected', title: 'rejected the work' };
    return visited.includes(name) ? { tone: 'done', title: 'had the task' } : undefined;
  }

  return {
    markCard: ({ name }: Card): Mark => ({
      emphasis: name === holder ? 'selected' : name === picked ? 'related' : dimmedUnless(inPlay.has(name)),
      badge: badgeOf(name),
    }),
    markArrow: ({ id }: Arrow): Mark => ({
      emphasis: taken.has(id) ? 'related' : dimmedUnless(open.has(id)),
    }),
  };
}
