import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ANYONE, titleOf } from '../../../server/src/drawing/graph';
import type { HandoffName, Preview } from '../../../server/src/protocol/preview';
import { Button } from '../controls/buttons';
import { Field, Select } from '../controls/fields';

interface HandoffFormProps {
  readonly preview: Preview;
  readonly from: string;
  /** The handoff to redirect. Without one, the form adds a handoff. */
  readonly old: HandoffName | undefined;
  readonly onSubmit: (from: string, to: string, payload: string) => Promise<unknown>;
  readonly onCancel: () => void;
}

/** What a drag does, for the keyboard, and for ends that have no card yet. */
export function HandoffForm({ preview: { agents }, old, onCancel, ...props }: HandoffFormProps) {
  const person = agents.some(({ kind }) => kind === 'human') ? [] : ['Human'];
  const everyone = [...agents.map(({ name }) => name), ...person, ANYONE];
  const [from, setFrom] = useState(props.from);
  const [chosen, setChosen] = useState(old?.to);
  const [payload, setPayload] = useState('');
  const receivers = everyone.filter((name) => name !== from);
  const to = receivers.find((name) => name === chosen) ?? receivers[0] ?? ANYONE;
  const form = useRef<HTMLFormElement>(null);
  const isBusy = useRef(false);
  useLayoutEffect(() => [...(form.current?.querySelectorAll('select') ?? [])].at(-1)?.focus(), []);

  function onSubmit(event: Event) {
    event.preventDefault();
    if (isBusy.current) return;
    isBusy.current = true;
    void props.onSubmit(from, to, payload.trim()).finally(() => (isBusy.current = false));
  }

  return (
    <form ref={form} onSubmit={onSubmit}>
      <h2 id="sheet-title">
        {old ? `Redirect ${titleOf(old.from)} → ${titleOf(old.to)}` : `New handoff from ${titleOf(from)}`}
      </h2>
      {old && (
        <Field label="From">
          <Select value={from} options={everyone} titleOf={titleOf} onChange={setFrom} />
        </Field>
      )}
      <Field label="To">
        <Select value={to} options={receivers} titleOf={titleOf} onChange={setChosen} />
      </Field>
      {!old && (
        <Field label="What is handed over">
          <input
            type="text"
            value={payload}
            onInput={({ currentTarget }) => setPayload(currentTarget.value)}
          />
        </Field>
      )}
      <div class="actions">
        <Button look="primary">{old ? 'Redirect' : 'Add to the file'}</Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </form>
  );
}
