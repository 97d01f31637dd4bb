import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { counted, percent } from '../../../server/src/simulation/figures';
import { nextNodes } from '../../../server/src/simulation/placement/changes';
import type { NodeLoad } from '../../../server/src/simulation/placement/measures';
import { nodeNamed } from '../../../server/src/simulation/settings';
import { Button, IconButton } from '../controls/buttons';
import { NumberInput } from '../simulation/number-input';
import { NodeName, tintOf } from './node-name';
import { usePage } from './pages';
import type { Cluster } from './use-cluster';

interface NodeListProps {
  readonly cluster: Cluster;
  readonly noun: 'node' | 'shard';
  /** None while the scheme refuses the nodes, which can still be mended here. */
  readonly loads: readonly NodeLoad[];
  readonly barOf: (load: NodeLoad, index: number) => ComponentChildren;
  readonly remarkOf?: (load: NodeLoad) => ComponentChildren;
  /** Beside the form that adds one. */
  readonly children?: ComponentChildren;
}

const PAGE = 16;

export function NodeList({ cluster, noun, loads, barOf, remarkOf, children }: NodeListProps) {
  const { current, everyNode, change, refuse } = cluster;
  const [typed, setTyped] = useState('');
  const adder = useRef<HTMLInputElement>(null);
  const [suggestion = nodeNamed(noun)] = nextNodes(everyNode.map((name) => nodeNamed(name)));
  const rows = [...current.nodes, ...loads.filter(({ weight }) => weight === 0)];
  const { start, end, pager } = usePage(rows.length, PAGE, `${noun}s`);

  function add(event: Event) {
    event.preventDefault();
    if (change({ add: [typed.trim() ? nodeNamed(typed.trim()) : suggestion] })) setTyped('');
  }

  return (
    <section class="nodes">
      <div class="section-title">
        <h3>{noun}s</h3>
        {pager || (
          <span class="note weight-title" aria-hidden="true">
            Weight
          </span>
        )}
      </div>
      <ul aria-label={`${noun}s`}>
        {rows.slice(start, end).map(({ name, weight, down }, row) => {
          const index = loads.findIndex((one) => one.name === name);
          const load = loads[index];
          return (
            <li
              key={`${start + row} ${name}`}
              class={`tinted ${down ? 'down' : ''}`}
              style={tintOf(everyNode.indexOf(name))}
            >
              <div class="node-line">
                <NodeName name={name} everyNode={everyNode} />
                {(down || !weight) && <span class="tag">{weight ? 'failed' : 'draining'}</span>}
                {load && remarkOf?.(load)}
                {load && (
                  <span class="share" title={counted(load.keys, noun === 'node' ? 'key' : 'tenant')}>
                    {percent(load.share)}
                  </span>
                )}
              </div>
              {load && barOf(load, index)}
              {weight > 0 && (
                <div class="node-actions">
                  <NumberInput
                    label={`Weight of ${name}`}
                    range="weight"
                    value={weight}
                    onChange={(next) => change({ reweight: [{ name, weight: next }] })}
                    onRefusal={refuse}
                  />
                  <IconButton
                    icon={down ? 'debug-restart' : 'debug-disconnect'}
                    label={`${down ? 'Restore' : 'Fail'} ${name}`}
                    onClick={() => change(down ? { restore: [name] } : { fail: [name] })}
                  />
                  <IconButton
                    icon="trash"
                    label={`Remove ${name}`}
                    onClick={() =>
                      change({ remove: [name] }) && adder.current?.focus({ preventScroll: true })
                    }
                  />
                </div>
              )}
            </li>
          );
        })}
      </ul>
      <div class="actions">
        <form class="inline-form" onSubmit={add}>
          <input
            ref={adder}
            aria-label={`Name of the new ${noun}`}
            placeholder={suggestion.name}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <Button icon="add">Add {noun}</Button>
        </form>
        {children}
      </div>
    </section>
  );
}
