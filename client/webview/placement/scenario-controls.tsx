import type { ComponentChildren, ComponentProps } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { counted } from '../../../server/src/simulation/figures';
import { CATALOG } from '../../../server/src/simulation/placement/catalog';
import { agreementOf } from '../../../server/src/simulation/scenario/agreement';
import {
  ALGORITHM_NAMES,
  DEFAULTS,
  isListFile,
  KEY_TYPES,
  sourceOf,
} from '../../../server/src/simulation/settings';
import type { StoredSource } from '../../../server/src/simulation/settings';
import { Button } from '../controls/buttons';
import { Field, Select } from '../controls/fields';
import { Header } from '../simulation/header';
import { Hints, Notice } from '../simulation/notices';
import { NumberField } from '../simulation/number-input';
import { Refusal } from '../simulation/run-status';
import { KeyListForm } from './key-list-form';
import { ScenarioNotices } from './scenario-notices';
import type { ScenarioEditor } from './use-scenario';
import type { Snapshot } from './use-snapshot';

interface ControlsProps {
  readonly editor: ScenarioEditor;
  readonly snapshot: Snapshot | undefined;
  readonly title: string;
  /** More buttons, more hints and more fields. */
  readonly actions?: ComponentChildren;
  readonly hints?: ComponentProps<typeof Hints>['hints'];
  readonly children?: ComponentChildren;
}

const PARAMETERS = {
  virtualNodes: {
    label: 'Virtual nodes',
    hint: 'are points on the ring for each node: more spread the keys more evenly.',
  },
  epsilon: { label: 'Epsilon', hint: 'is how far a node may exceed the mean: 0.25 is 25%.' },
};

/** The top of the Ring and Shards tabs: the algorithm and the keys of the starting state. */
export function ScenarioControls({ editor, snapshot, title, actions, hints = [], children }: ControlsProps) {
  const { settings, nouns, change, refuse } = editor;
  const { summary, parameters = [] } = CATALOG[settings.algorithm];
  const [isListing, setListing] = useState(false);
  const [loaded, setLoaded] = useState<{ keys: StoredSource; notes: readonly string[] }>();
  const fields = useRef<HTMLDivElement>(null);
  const isTenants = 'tenants' in settings;
  const source = sourceOf<StoredSource>(settings);
  const isLoaded = loaded?.keys === source;
  const notes = (isLoaded ? loaded.notes : editor.listFile.value?.notes) ?? [];
  const listName =
    typeof source === 'number'
      ? undefined
      : isListFile(source)
        ? source.file
        : counted(source.length, nouns.key);
  const hasExceptions = snapshot !== undefined && snapshot.map.pins.size + snapshot.stopped.size > 0;

  /** The starting pins of a list name its tenants, and go with it. */
  function generate(count: number, notice?: string) {
    change(
      isTenants ? { tenants: count, ...(listName && { pins: [] }) } : { keys: count },
      `Generating ${nouns.key}s`,
      notice,
    );
  }

  function closeForm() {
    setListing(false);
    fields.current?.querySelector<HTMLElement>('button:last-of-type')?.focus();
  }

  return (
    <>
      <Header
        editor={editor}
        title={title}
        summary={`${summary} ${agreementOf(settings, hasExceptions) ?? ''}`}
      >
        {actions}
      </Header>
      <ScenarioNotices editor={editor} />
      <div class="settings" ref={fields}>
        <Field label="Algorithm">
          <Select
            value={settings.algorithm}
            options={ALGORITHM_NAMES}
            onChange={(algorithm) => change({ algorithm }, `Choosing ${algorithm}`)}
          />
        </Field>
        {parameters.map((field) => (
          <NumberField
            key={field}
            label={PARAMETERS[field].label}
            range={field}
            value={settings[field]}
            onChange={(value) => change({ [field]: value }, PARAMETERS[field].label)}
            onRefusal={refuse}
          />
        ))}
        {typeof source === 'number' && (
          <NumberField
            label={isTenants ? 'Tenants' : 'Keys'}
            range="keys"
            value={source}
            onChange={generate}
            onRefusal={refuse}
          />
        )}
        <Field label="Key type">
          <Select
            value={settings.keyType}
            options={KEY_TYPES}
            onChange={(keyType) => change({ keyType }, 'Key type')}
          />
        </Field>
        {children}
        {listName && (
          <Button
            look="link"
            onClick={() =>
              generate(
                sourceOf(isTenants ? DEFAULTS.shards : DEFAULTS.placement) as number,
                `Made-up ${nouns.key}s replaced your list.`,
              )
            }
          >
            Generate {nouns.key}s
          </Button>
        )}
        <Button key="list" look="link" icon="list-unordered" onClick={() => setListing(!isListing)}>
          {listName ? (isListFile(source) ? `${listName}…` : `Your ${listName}…`) : 'Your own list…'}
        </Button>
      </div>
      <Hints
        hints={[
          ...parameters.map((field) => [PARAMETERS[field].label, PARAMETERS[field].hint] as const),
          ...hints,
        ]}
      />
      <KeyListForm
        isOpen={isListing}
        noun={nouns.key}
        type={settings.keyType}
        onClose={closeForm}
        onLoad={(list, isSameText) => {
          editor.loadList(list, isSameText && isLoaded);
          setLoaded(list);
          closeForm();
        }}
      />
      {!isListing && notes.length > 0 && (
        <Notice
          action={
            isLoaded && (
              <Button look="link" onClick={() => setListing(true)}>
                Change
              </Button>
            )
          }
        >
          {notes.join(' ')}
        </Notice>
      )}
      <Refusal>{editor.refusal}</Refusal>
    </>
  );
}
