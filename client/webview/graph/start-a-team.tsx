import { useState } from 'preact/hooks';
import { Button } from '../controls/buttons';
import { edit, tryEdit } from '../host';
import { agentFields, InPlace } from './in-place';

/** Two ways into a file with no agents: a small team to adapt, or one agent at a time. */
export function StartATeam() {
  const [form, setForm] = useState<{ readonly problem?: string | undefined }>();
  if (form)
    return (
      <InPlace
        title="New agent"
        fields={agentFields()}
        focused="name"
        problem={form.problem}
        onSubmit={async (agent) =>
          setForm({ problem: (await tryEdit({ kind: 'addAgent', ...agent })).refusal })
        }
        onCancel={() => setForm(undefined)}
      />
    );
  return (
    <div class="actions">
      <Button look="primary" icon="add" onClick={() => edit({ kind: 'addTeam' })}>
        Add a team
      </Button>
      <Button onClick={() => setForm({})}>Add an agent…</Button>
    </div>
  );
}
