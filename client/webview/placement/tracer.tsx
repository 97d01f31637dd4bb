import { hex } from '../../../server/src/simulation/placement/hashes';
import type { Trace } from '../../../server/src/simulation/placement/trace';
import type { Node } from '../../../server/src/simulation/settings';
import { NodeName } from './node-name';

interface TraceProps {
  readonly trace: Trace;
  readonly nodes: readonly Node[];
  readonly everyNode: readonly string[];
}

const LONGEST_WALK = 12;

const OUTCOMES = {
  owner: 'owner',
  replica: 'replica',
  down: 'failed: passed over',
  full: 'full: passed over',
  'already chosen': 'has a copy',
};

export function TraceDetails({ trace, nodes, everyNode }: TraceProps) {
  const { hashName, hash, explanation, walk, owner, replicas } = trace;
  const nameOf = (node: number) => (
    <NodeName key={node} name={nodes[node]?.name ?? ''} everyNode={everyNode} />
  );
  const shown = walk.filter(({ outcome }, index) => index < LONGEST_WALK || outcome === 'owner');
  return (
    <dl class="trace">
      {hashName && (
        <>
          <dt>Hash</dt>
          <dd>
            <span class="digits">{hash}</span> <span class="muted">{hashName}</span>
          </dd>
        </>
      )}
      <dt>{walk.length ? 'Walk' : 'Route'}</dt>
      <dd>
        {walk.length === 0 ? (
          explanation
        ) : (
          <ol class="visits" title={explanation}>
            {shown.map(({ point, node, outcome }, index) => (
              <li key={index} class={outcome === 'owner' || outcome === 'replica' ? 'taken' : ''}>
                <span class="digits">{hex(point)}</span>
                {nameOf(node)}
                <span class="note">{OUTCOMES[outcome]}</span>
              </li>
            ))}
            {walk.length > shown.length && <li class="note">and {walk.length - shown.length} more points</li>}
          </ol>
        )}
      </dd>
      <dt>Owner</dt>
      <dd class="actions">
        {nameOf(owner)} {nodes[owner]?.down && <span class="tag">failed</span>}
      </dd>
      <dt>Replicas</dt>
      <dd class="actions">
        {replicas?.length ? (
          replicas.map(nameOf)
        ) : (
          <span class="muted">{replicas ? 'None' : 'This algorithm does not choose them.'}</span>
        )}
      </dd>
    </dl>
  );
}
