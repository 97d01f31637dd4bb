import { useLayoutEffect, useRef } from 'preact/hooks';
import { lookOf } from '../../../server/src/drawing/cards';
import type { HandoffView, Preview } from '../../../server/src/protocol/preview';
import { handed, type Way } from '../../../server/src/simulation/walkthrough';
import { LookIcon } from '../canvas/shapes';
import { Button, Icon } from '../controls/buttons';
import { Field, Select } from '../controls/fields';
import { Quotation } from '../controls/quotation';
import type { Walker } from './use-walk';

interface SituationProps {
  readonly preview: Preview;
  readonly walker: Walker;
}

const WORDING = {
  gate: { heading: 'is asked to decide', silence: '' },
  working: { heading: 'has the task', silence: 'The file does not say where the task goes from here.' },
  rejected: { heading: 'rejected the work', silence: 'The file does not say where rejected work goes.' },
  failed: { heading: 'has failed', silence: 'The file does not say who takes over.' },
  limit: { heading: 'has reached the limit', silence: 'The file does not say what happens at the limit.' },
  finished: { heading: 'has finished', silence: '' },
} as const;

const timesOf = (count: number) => (count === 1 ? 'once' : count === 2 ? 'twice' : `${count} times`);

/** Who has the task, what they were handed, and what the file says can happen next. */
export function Situation(props: SituationProps) {
  const region = useRef<HTMLDivElement>(null);
  // Each decision takes away the button that made it, so the keyboard moves on to the next.
  const hadFocus = region.current?.contains(document.activeElement) ?? false;
  useLayoutEffect(() => {
    if (!hadFocus || !document.hasFocus() || document.activeElement !== document.body) return;
    (region.current?.querySelector('button') ?? region.current)?.focus();
  });
  return (
    <div ref={region} class="situation" tabIndex={-1} aria-live="polite">
      <Contents key={props.walker.moment} {...props} />
    </div>
  );
}

function Contents({ preview, walker }: SituationProps) {
  const { state, nextSteps, record } = walker;
  const { situation, ways, otherWays, spent } = nextSteps;
  const holder = preview.agents.find(({ name }) => name === state.holder);
  if (situation === 'unstarted') return <Start walker={walker} />;
  if (situation === 'gone' || !holder)
    return <Silence text={`${state.holder ?? ''} had the task, and is no longer in the file.`} />;

  const agent = holder.name;
  const last = state.trail.at(-1);
  const { heading, silence } = WORDING[situation];
  return (
    <>
      <h2>
        <LookIcon look={lookOf(holder)} />
        <span>
          {agent} <span class="muted">{heading}</span>
        </span>
      </h2>
      {last && (
        <div class="payload">
          <h3>From {state.visited.at(-1)}</h3>
          <p class={last.payload ? '' : 'muted'}>
            {last.payload || 'The file does not say what is handed over.'}
          </p>
        </div>
      )}
      {spent && (
        <div class="stack">
          <p class="outcome warning">
            <Icon name="warning" />
            The work has gone to {spent.receiver} {timesOf(spent.taken)}, and the file allows no more.
          </p>
          <Quotation quote={spent.handoff.quote} home={preview.path} />
        </div>
      )}
      {situation === 'finished' ? (
        <p class="outcome done">
          <Icon name="pass" />
          The task is finished, after{' '}
          {state.trail.length === 1 ? '1 handoff' : `${state.trail.length} handoffs`}.
        </p>
      ) : situation === 'gate' ? (
        <div class="actions">
          <Button look="primary" icon="check" onClick={() => record({ type: 'approved', agent })}>
            Approve
          </Button>
          <Button icon="close" onClick={() => record({ type: 'rejected', agent })}>
            Reject
          </Button>
        </div>
      ) : ways.length > 0 ? (
        <Ways title={ways.length > 1 ? 'Choose where it goes' : 'Next'} {...{ ways, walker }} />
      ) : (
        <Silence text={silence} />
      )}
      {otherWays.length > 0 && <Ways title="Other handoffs" ways={otherWays} walker={walker} />}
      {situation === 'failed' && <Contingencies {...{ preview, agent, ways }} />}
      {situation !== 'gate' && ways.length === 0 && (
        <div class="actions">
          <Button icon="debug-restart" onClick={() => walker.startFrom(walker.start)}>
            Start again
          </Button>
        </div>
      )}
    </>
  );
}

const Start = ({ walker: { start, starts, chooseStart, startFrom } }: Pick<SituationProps, 'walker'>) => (
  <>
    <h2>Follow a task</h2>
    <p class="muted">
      See where the file sends it, one handoff at a time, and what happens if an agent fails.
    </p>
    <div class="what-if">
      <Field label="Start from">
        <Select value={start} options={starts} onChange={chooseStart} />
      </Field>
      <Button look="primary" onClick={() => startFrom(start)}>
        Start
      </Button>
    </div>
  </>
);

const Silence = ({ text }: { readonly text: string }) => (
  <p class="silence">
    <Icon name="info" />
    {text}
  </p>
);

interface WaysProps {
  readonly title: string;
  readonly ways: readonly Way<HandoffView>[];
  readonly walker: Walker;
}

const Ways = ({ title, ways, walker }: WaysProps) => (
  <div class="stack">
    <h3>{title}</h3>
    <ul class="stack" aria-label={title}>
      {ways.map((way, index) => (
        <li key={index}>
          <button type="button" class="way" onClick={() => walker.record(handed(way))}>
            <Icon name={way.handoff.kind === 'escalation' ? 'arrow-up' : 'arrow-right'} />
            <span>
              {way.handoff.kind === 'escalation' && 'Escalate to '}
              <b>{way.receiver}</b> <span class="detail">{way.handoff.label}</span>
              {way.limit !== undefined && (
                <small class="round">
                  Round {way.taken + 1} of {way.limit}
                </small>
              )}
            </span>
          </button>
        </li>
      ))}
    </ul>
  </div>
);

interface ContingenciesProps {
  readonly preview: Preview;
  readonly agent: string;
  readonly ways: readonly Way<HandoffView>[];
}

/** The lines behind the ways, then those that name the agent, then those for everyone. */
function Contingencies({ preview: { path, contingencies }, agent, ways }: ContingenciesProps) {
  const all = [
    ...ways.map(({ handoff }) => handoff.quote),
    ...contingencies.filter(({ agents }) => agents.includes(agent)),
    ...contingencies.filter(({ isGeneral }) => isGeneral),
  ];
  const byLine = new Map(all.map((quote) => [`${quote.place.path}:${quote.place.start.line}`, quote]));
  if (byLine.size === 0) return <Silence text="Nor does it say anything of escalation or rollback." />;
  return (
    <div class="stack">
      <h3>What the file says</h3>
      {Array.from(byLine, ([line, quote]) => (
        <Quotation key={line} quote={quote} home={path} />
      ))}
    </div>
  );
}
