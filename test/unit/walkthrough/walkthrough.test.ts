import assert from 'node:assert/strict';
import {
  append,
  handed,
  hasComeRound,
  onlyStep,
  nextStepsOf,
  replay,
  upgraded,
} from '../../../server/src/simulation/walkthrough';
import { maximumIn, returnsBefore } from '../../../server/src/simulation/walkthrough/limits';

/** From lines such as `A > B: payload / condition`, with `!` for an escalation. `Gate` is a gate. */
function workflowOf(lines) {
  const handoffs = lines.map((line) => {
    const [, from, arrow, to, payload = '', condition = ''] =
      /^(\S+) ([>!]) ([^\s:]+)(?:: (.*?))?(?: \/ (.*))?$/.exec(line);
    return { from, to, payload, condition, kind: arrow === '!' ? 'escalation' : 'handoff' };
  });
  const names = new Set(handoffs.flatMap(({ from, to }) => [from, to]).filter((name) => name !== '*'));
  return { agents: [...names].map((name) => ({ name, isGate: name === 'Gate' })), handoffs };
}

/** Starts at A. Each move is an event's type, which happens to the holder, or the name of the next receiver. */
function walk(lines, ...moves) {
  const workflow = workflowOf(lines);
  let log = [{ type: 'started', agent: 'A' }];
  for (const move of moves) {
    const state = replay(log);
    const way = nextStepsOf(workflow, state).ways.find(({ receiver }) => receiver === move);
    log = append(log, log.length, way ? handed(way) : { type: move, agent: state.holder });
  }
  const nextSteps = nextStepsOf(workflow, replay(log));
  const names = (ways) => ways.map(({ receiver }) => receiver).join(' ');
  return {
    log,
    nextSteps,
    next: `${nextSteps.situation}: ${names(nextSteps.ways)} | ${names(nextSteps.otherWays)}`,
  };
}

describe('the next step of a walk-through', () => {
  it('is taken alone only where there is one way', () => {
    assert.equal(onlyStep(walk(['A > B', 'A ! C']).nextSteps).receiver, 'B');
    assert.equal(onlyStep(walk(['A > B', 'A > C']).nextSteps), undefined);
  });

  it('offers escalations and handoffs from anyone, but never takes them', () =>
    assert.equal(walk(['A ! B', '* > C', 'A > D / if it fails']).next, 'working:  | B C D'));

  it('lets the reader follow a handoff to all to any one agent', () =>
    assert.equal(walk(['A > *', 'B > C']).next, 'working: B C | '));

  const REVIEW = [
    'A > Gate',
    'Gate > B: the change / if no issues remain',
    'Gate > A: notes / if tests fail',
  ];

  it('waits at a gate, and then goes by the verdict', () => {
    assert.equal(walk(REVIEW, 'Gate').next, 'gate:  | ');
    assert.equal(walk(REVIEW, 'Gate', 'approved').next, 'working: B | A');
    assert.equal(walk(REVIEW, 'Gate', 'rejected').next, 'rejected: A | B');
    assert.equal(walk(REVIEW, 'Gate', 'rejected', 'A', 'Gate').next, 'gate:  | ');
  });

  it('takes a conditional handoff back for rejected work, if the gate also has a way onwards', () => {
    const rejected = (...lines) => walk(['A > Gate', ...lines], 'Gate', 'rejected').next;
    assert.equal(rejected('Gate > A / if the sums disagree', 'Gate > B'), 'rejected: A | B');
    assert.equal(rejected('Gate > A / once it passes', 'Gate > B'), 'rejected:  | A B');
    assert.equal(rejected('Gate > A / after lunch'), 'rejected:  | A');
  });

  it('does not guess that a handoff back is for rejected work', () =>
    assert.equal(
      walk(['A > Gate', 'Gate > A: the release notes'], 'Gate', 'rejected').next,
      'rejected:  | A',
    ));

  it('sends the work of a failed agent only where the file says', () => {
    const lines = ['A > B: the rollback plan', 'A > C / if it times out', '* ! D'];
    assert.equal(walk(lines, 'failed').next, 'failed: C D | ');
    assert.equal(walk(lines, 'failed', 'recovered').next, 'working: B | C D');
    assert.equal(walk(['A > B'], 'failed').next, 'failed:  | ');
  });

  it('does not take work that fails at a gate for the gate failing', () =>
    assert.equal(walk(REVIEW, 'Gate', 'failed').next, 'failed:  | '));

  it('knows when an edit has taken the holder away', () =>
    assert.equal(nextStepsOf(workflowOf(['X > Y']), replay(walk(['A > B'], 'B').log)).situation, 'gone'));
});

describe('the end of a walk-through', () => {
  it('is reached with whoever is handed the task and hands it to no one', () => {
    assert.equal(walk(['A > B', '* ! C'], 'B').next, 'finished:  | C');
    assert.equal(walk(['A > Gate'], 'Gate', 'approved').next, 'finished:  | ');
  });

  it('is not reached by an escalation or a rejection', () => {
    assert.equal(walk(['A ! B'], 'failed', 'B').next, 'working:  | ');
    assert.equal(walk(['A > Gate'], 'Gate', 'rejected').next, 'rejected:  | ');
  });
});

describe('a limit on a loop', () => {
  const ROUND = ['Gate', 'rejected', 'A'];
  const third = (...lines) =>
    walk(['A > Gate', 'Gate > B', ...lines], ...ROUND, ...ROUND, 'Gate', 'rejected');
  const TWICE = 'Gate > A: notes / if a check fails, at most twice';

  it('counts the rounds', () => {
    const [{ taken, limit }] = walk(['A > Gate', TWICE], ...ROUND, 'Gate', 'rejected').nextSteps.ways;
    assert.deepEqual({ taken, limit }, { taken: 1, limit: 2 });
  });

  it('closes the way back, and offers the escalation without taking it', () => {
    const { next, nextSteps } = third(TWICE, '* ! C');
    assert.deepEqual([next, nextSteps.spent.receiver, onlyStep(nextSteps)], ['limit: C | B', 'A', undefined]);
    assert.equal(third(TWICE).next, 'limit:  | B');
    assert.equal(third('Gate > A / if rejected').next, 'rejected: A | B');
  });

  it('may be stated by the escalation, which waits for it', () => {
    const lines = ['Gate > A / if rejected', 'Gate ! C / after three rejections'];
    assert.equal(walk(['A > Gate', ...lines], 'Gate', 'rejected').next, 'rejected: A | C');
    assert.equal(third(...lines).next, 'limit: C | B');
  });

  it('counts afresh after an escalation', () => {
    const lines = ['A > Gate', 'Gate > A / if rejected, at most once', 'Gate ! C', 'C > A'];
    assert.equal(
      walk(lines, ...ROUND, 'Gate', 'rejected', 'C', 'A', 'Gate', 'rejected').next,
      'rejected: A | C',
    );
  });

  it('is read from words about rounds, and from no other number', () => {
    const maxima = {
      'at most twice': 2,
      'notes (max 3)': 3,
      'up to three review rounds': 3,
      '4 times at most': 4,
      'only once': 1,
      'at most 3 files': undefined,
      'twice a day': undefined,
    };
    for (const [text, count] of Object.entries(maxima)) assert.equal(maximumIn(text), count, text);
    const returns = {
      'if three rounds have not settled it': 2,
      'after 2 retries': 2,
      'on the third rejection': 2,
      'after more than 2 rounds': 2,
      'after 3 days': undefined,
    };
    for (const [text, count] of Object.entries(returns)) assert.equal(returnsBefore(text), count, text);
  });
});

describe('the log', () => {
  const { log } = walk(['A > B: dough', 'B > C: bread', 'C > B: crumbs'], 'B', 'C', 'B');

  it('replays to any moment', () =>
    assert.deepEqual(
      [0, 1, 2, 3]
        .map((moment) => replay(log, moment))
        .map(({ holder, trail }) => [holder, trail.at(-1)?.payload]),
      [
        [undefined, undefined],
        ['A', undefined],
        ['B', 'dough'],
        ['C', 'bread'],
      ],
    ));

  it('only grows, even to go on from an earlier moment', () => {
    const longer = append(log, 2, { type: 'failed', agent: 'B' });
    assert.deepEqual(longer.slice(0, log.length), log);
    assert.deepEqual(replay(longer), { ...replay(log, 2), failed: ['B'] });
  });

  it('opens as the first release saved it', () => {
    const saved = log.map(({ handoff, ...event }) => (handoff ? { ...event, passage: handoff } : event));
    assert.deepEqual(upgraded(saved), log);
  });

  it('shows when a cycle has come round', () =>
    assert.deepEqual(
      [0, 1, 2, 3, 4].map((moment) => hasComeRound(replay(log, moment))),
      [false, false, false, false, true],
    ));
});
