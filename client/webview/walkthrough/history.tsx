import type { WalkEvent } from '../../../server/src/simulation/walkthrough';
import { Icon, IconButton } from '../controls/buttons';
import type { Walker } from './use-walk';

const EVENTS = {
  started: { icon: 'circle-large', verb: 'starts the task' },
  approved: { icon: 'check', verb: 'approves' },
  rejected: { icon: 'close', verb: 'rejects' },
  failed: { icon: 'debug-disconnect', verb: 'fails' },
  recovered: { icon: 'debug-restart', verb: 'recovers' },
} as const;

function accountOf(event: WalkEvent): { icon: string; text: string; detail?: string } {
  if (event.type === 'rewound') return { icon: 'discard', text: `Back to event ${event.to}` };
  if (event.type !== 'handed')
    return { icon: EVENTS[event.type].icon, text: `${event.agent} ${EVENTS[event.type].verb}` };
  const { kind, payload, condition } = event.passage;
  const detail = [payload, condition].filter(Boolean).join(', ');
  return kind === 'escalation'
    ? { icon: 'arrow-up', text: `Escalated to ${event.receiver}`, detail }
    : { icon: 'arrow-right', text: `Handed to ${event.receiver}`, detail };
}

export function Timeline({ walker }: { readonly walker: Walker }) {
  const { log, moment, canStep, isPlaying, goTo } = walker;
  const event = log[moment - 1];
  return (
    <div class="toolbar timeline">
      <IconButton
        icon={isPlaying ? 'debug-pause' : 'play'}
        label={isPlaying ? 'Pause' : 'Play'}
        disabled={!canStep}
        onClick={walker.togglePlaying}
      />
      <IconButton
        icon="debug-step-back"
        label="Step back"
        disabled={moment === 0}
        onClick={() => goTo(moment - 1)}
      />
      <IconButton icon="debug-step-over" label="Step" disabled={!canStep} onClick={walker.step} />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={
          event ? `Event ${moment} of ${log.length}: ${accountOf(event).text}` : 'Before the start'
        }
        style={{ '--elapsed': `${(100 * moment) / (log.length || 1)}%` }}
        max={log.length}
        value={moment}
        disabled={log.length === 0}
        onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
      />
      <small aria-hidden="true">
        {moment} / {log.length}
      </small>
      <IconButton
        icon="clear-all"
        label="Start a new walk-through"
        disabled={log.length === 0}
        onClick={() => walker.startOver(walker.start)}
      />
    </div>
  );
}

export function EventLog({ walker: { log, moment, goTo } }: { readonly walker: Walker }) {
  if (log.length === 0) return null;
  return (
    <div class="stack events">
      <h3>Event log</h3>
      <ol class="rows" aria-label="Event log">
        {log.map((event, index) => {
          const { icon, text, detail } = accountOf(event);
          return (
            <li key={index} class={index < moment ? '' : 'ahead'}>
              <button
                type="button"
                aria-current={index + 1 === moment && 'step'}
                onClick={() => goTo(index + 1)}
              >
                <small>{index + 1}</small>
                <Icon name={icon} />
                <span>
                  {text} {detail && <span class="detail">{detail}</span>}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
