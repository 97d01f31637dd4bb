import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ANYONE, titleOf } from '../../../server/src/drawing/graph';
import type { Preview } from '../../../server/src/protocol/preview';
import { Button } from '../controls/buttons';
import { Field, Select } from '../controls/fields';

interface NewHandoffProps {
  readonly preview: Preview;
  readonly from: string;
  readonly onAdd: (from: string, to: string, payload: string) => void;
  readonly onCancel: () => void;
}

/** What a drag does, for the keyboard, and with a payload. */
export function NewHandoff({ preview, from, onAdd, onCancel }: NewHandoffProps) {
  const receivers = [...preview.agents.map(({ name }) => name), ANYONE].filter((name) => name !== from);
  const [chosen, setChosen] = useState<string>();
  const [payload, setPayload] = useState('');
  const to = receivers.find((name) => name === chosen) ?? receivers[0] ?? ANYONE;
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector('select')?.focus(), []);

  function onSubmit(event: Event) {
    event.preventDefault();
    onAdd(from, to, payload.trim());
  }

  return (
    <form ref={form} onSubmit={onSubmit}>
      <h2 id="sheet-title">New handoff from {titleOf(from)}</h2>
      <Field label="To">
        <Select value={to} options={receivers} titleOf={titleOf} onChange={setChosen} />
      </Field>
      <Field label="What is handed over">
        <input type="text" value={payload} onInput={({ currentTarget }) => setPayload(currentTarget.value)} />
      </Field>
      <div class="actions">
        <Button look="primary">Add to the file</Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </form>
  );
}
