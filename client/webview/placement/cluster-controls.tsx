import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { counted } from '../../../server/src/simulation/figures';
import { CATALOG } from '../../../server/src/simulation/placement/catalog';
import {
  ALGORITHM_NAMES,
  DEFAULTS,
  KEY_TYPES,
  type KeySource,
  type Pin,
} from '../../../server/src/simulation/settings';
import { withListedShards } from '../../../server/src/simulation/shards/listed-shards';
import { Button, IconButton } from '../controls/buttons';
import { Field, Select } from '../controls/fields';
import { Header } from '../simulation/header';
import { NumberField } from '../simulation/number-input';
import { Refusal } from '../simulation/run-status';
import { KeyListForm } from './key-list-form';
import type { Cluster } from './use-cluster';

interface ControlsProps {
  readonly cluster: Cluster;
  readonly title: string;
  /** More buttons, and more fields. */
  readonly actions?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The top of the Ring and Shards tabs: the scheme and the keys. */
export function ClusterControls({ cluster, title, actions, children }: ControlsProps) {
  const { settings, steps, configure, restart, refuse } = cluster;
  const { system, summary, remembers, parameters = [] } = CATALOG[settings.algorithm];
  const [isListing, setListing] = useState(false);
  const [notes, setNotes] = useState<readonly string[]>([]);
  const fields = useRef<HTMLDivElement>(null);
  const isTenants = 'tenants' in settings;
  const [noun, source] = isTenants
    ? (['tenant', settings.tenants] as const)
    : (['key', settings.keys] as const);
  const isListed = typeof source !== 'number';

  function setSource(next: KeySource, remarks: readonly string[] = []) {
    const has = (tenant: string) => typeof next !== 'number' && next.some(({ name }) => name === tenant);
    const { current } = cluster;
    const nodes = withListedShards(current.nodes, next);
    const holds = ({ tenant, shard }: Pin) => has(tenant) && nodes.some(({ name }) => name === shard);
    const pins = 'pins' in current ? current.pins.filter(holds) : [];
    restart(isTenants ? { tenants: next, nodes, pins } : { keys: next });
    setNotes(remarks);
  }

  function closeForm() {
    setListing(false);
    fields.current?.querySelector<HTMLElement>('button:last-of-type')?.focus();
  }

  return (
    <>
      <Header
        editor={cluster}
        title={title}
        summary={system ? `${summary} Agrees with ${system}, key for key.` : summary}
      >
        <IconButton
          icon="discard"
          label="Step back"
          disabled={steps.length === 0}
          onClick={cluster.stepBack}
        />
        {actions}
      </Header>
      <div class="settings" ref={fields}>
        <Field label="Algorithm">
          <Select
            value={settings.algorithm}
            options={ALGORITHM_NAMES}
            onChange={(algorithm) => configure({ algorithm })}
          />
        </Field>
        {parameters.map((field) => (
          <NumberField
            key={field}
            label={field === 'epsilon' ? 'Epsilon' : 'Virtual nodes'}
            range={field}
            value={settings[field]}
            onChange={(value) => configure({ [field]: value })}
            onRefusal={refuse}
          />
        ))}
        {!isListed && (
          <NumberField
            label={isTenants ? 'Tenants' : 'Keys'}
            range="keys"
            value={source}
            onChange={setSource}
            onRefusal={refuse}
          />
        )}
        <Field label="Key type">
          <Select
            value={settings.keyType}
            options={KEY_TYPES}
            onChange={(keyType) =>
              isTenants && !isListed ? restart({ keyType, pins: [] }) : configure({ keyType })
            }
          />
        </Field>
        {children}
        {isListed && (
          <Button
            look="link"
            onClick={() => setSource(isTenants ? DEFAULTS.shards.tenants : DEFAULTS.placement.keys)}
          >
            Generate {noun}s
          </Button>
        )}
        <Button key="list" look="link" icon="list-unordered" onClick={() => setListing(!isListing)}>
          {isListed ? `Your ${counted(source.length, noun)}…` : 'Your own list…'}
        </Button>
      </div>
      {isListing && (
        <KeyListForm
          noun={noun}
          type={settings.keyType}
          onClose={closeForm}
          onLoad={({ keys, notes: remarks }) => {
            setSource(keys, remarks);
            closeForm();
          }}
        />
      )}
      {isListed && notes.length > 0 && (
        <p class="note" role="status">
          {notes.join(' ')}
        </p>
      )}
      {cluster.hasLostList && (
        <p class="note">Your list was too long to keep while the panel was hidden. Load it again.</p>
      )}
      {remembers && cluster.isSaved && steps.length > 0 && (
        <p class="note">
          The file holds these nodes, but not the moves.
          {isTenants && ' To start from here next time, export the partition map and open it as your list.'}
        </p>
      )}
      <Refusal>{cluster.refusal}</Refusal>
    </>
  );
}
