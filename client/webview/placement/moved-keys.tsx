import type { Placement } from '../../../server/src/simulation/placement/algorithm';
import { ownerName } from '../../../server/src/simulation/placement/place';
import { Button } from '../controls/buttons';
import { NodeName } from './node-name';
import { usePage } from './pages';

interface MovedKeysProps {
  readonly before: Placement;
  readonly after: Placement;
  readonly moved: Uint32Array;
  readonly everyNode: readonly string[];
  readonly onTrace: (key: string) => void;
}

export function MovedKeys({ before, after, moved, everyNode, onTrace }: MovedKeysProps) {
  const { start, end, pager } = usePage(moved.length, 6, 'moved keys');
  return (
    <section>
      <div class="section-title">
        <h3>Moved keys</h3>
        {pager}
      </div>
      <table aria-label="Moved keys">
        <thead>
          <tr>
            <th>Key</th>
            <th>From</th>
            <th>To</th>
          </tr>
        </thead>
        <tbody>
          {Array.from(moved.subarray(start, end), (key) => (
            <tr key={key}>
              <td>
                <Button look="link" title="Trace this key" onClick={() => onTrace(after.keys.nameAt(key))}>
                  {after.keys.nameAt(key) || '(empty)'}
                </Button>
              </td>
              {[before, after].map((placement, column) => (
                <td key={column}>
                  <NodeName name={ownerName(placement, key)} everyNode={everyNode} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
