import type { Arrow } from '../../../server/src/drawing/arrows';
import { ROLES, type Card } from '../../../server/src/drawing/cards';
import { titleOf } from '../../../server/src/drawing/graph';
import type { Layout } from '../../../server/src/drawing/layout';
import type { Preview } from '../../../server/src/protocol/preview';
import { ARROW_TITLES } from '../canvas/footer';
import { LookIcon } from '../canvas/shapes';
import { Button, Icon } from '../controls/buttons';
import { Quotation, whereIs } from '../controls/quotation';
import { reveal } from '../host';
import { FindingList } from './findings';
import { findingsOnAgent, findingsOnArrow } from './marks';
import type { Selection } from './selection';

interface AgentDetailsProps {
  readonly preview: Preview;
  readonly layout: Layout;
  readonly card: Card;
  readonly onPick: (selection: Selection) => void;
  readonly onConnect: () => void;
}

const SIDES = [
  { title: 'Inputs', near: 'to', far: 'from', icon: 'arrow-left' },
  { title: 'Outputs', near: 'from', far: 'to', icon: 'arrow-right' },
] as const;

export function AgentDetails({
  preview,
  layout,
  card: { name, look },
  onPick,
  onConnect,
}: AgentDetailsProps) {
  const { duties, place } = preview.agents.find((agent) => agent.name === name) ?? {};
  return (
    <>
      <h2 id="sheet-title">
        <LookIcon look={look} />
        {titleOf(name)}
        {ROLES[look] !== name && <small>{ROLES[look]}</small>}
      </h2>
      {duties && <p>{duties}</p>}
      <FindingList findings={findingsOnAgent(preview, name)} />
      {SIDES.map(({ title, near, far, icon }) => {
        const arrows = layout.arrows.filter((arrow) => arrow[near] === name);
        return arrows.length === 0 ? null : (
          <div key={title}>
            <h3>{title}</h3>
            <ul class="rows" aria-label={title}>
              {arrows.map((arrow) => (
                <li key={arrow.id}>
                  <button type="button" onClick={() => onPick({ kind: 'arrow', id: arrow.id })}>
                    <Icon name={icon} />
                    <span>
                      <b>{titleOf(arrow[far])}</b> {arrow.look !== 'handoff' && <small>{arrow.look} </small>}
                      <span class="detail">{arrow.label}</span>
                    </span>
                  </button>
                </li>
              ))}
            </ul>
          </div>
        );
      })}
      <div class="actions">
        <Button look="link" icon="add" onClick={onConnect}>
          Add a handoff…
        </Button>
        <span class="spacer" />
        {place && (
          <Button look="link" icon="go-to-file" title="Edit it there" onClick={() => reveal(place, true)}>
            {whereIs(place, preview.path)}
          </Button>
        )}
      </div>
    </>
  );
}

export function ArrowDetails({ preview, arrow }: { readonly preview: Preview; readonly arrow: Arrow }) {
  const handoffs = arrow.handoffs.flatMap((index) => preview.handoffs[index] ?? []);
  return (
    <>
      <h2 id="sheet-title">
        {titleOf(arrow.from)} → {titleOf(arrow.to)} <small>{ARROW_TITLES[arrow.look]}</small>
      </h2>
      {handoffs.map(({ quote }, index) => (
        <Quotation key={index} quote={quote} home={preview.path} />
      ))}
      <FindingList findings={findingsOnArrow(preview, arrow)} />
    </>
  );
}
