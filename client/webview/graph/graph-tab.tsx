import './graph.css';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { boxAround, centreOf, type Box } from '../../../server/src/drawing/geometry';
import type { Direction } from '../../../server/src/drawing/graph';
import { refusalToDraw } from '../../../server/src/drawing/limits';
import { linkIdOf } from '../../../server/src/drawing/links';
import type { FindingView, Preview } from '../../../server/src/protocol/preview';
import { Canvas, focusCard } from '../canvas/canvas';
import { Footer } from '../canvas/footer';
import { isShortcut } from '../canvas/keys';
import { useDrawing } from '../canvas/use-drawing';
import { edit, reveal } from '../host';
import { AgentDetails, ArrowDetails } from './details';
import { NoTeam, TooLarge } from './empty-states';
import { Findings } from './findings';
import { marksOf, search } from './marks';
import { NewHandoff } from './new-handoff';
import { isSame, placeOf, selectionAt, targetOf, type Cursor, type Selection } from './selection';
import { Sheet } from './sheet';
import { TextAlternative } from './text-alternative';
import { Toolbar } from './toolbar';

interface GraphTabProps {
  readonly preview: Preview;
  readonly cursor: Cursor | undefined;
  readonly direction: Direction | undefined;
  readonly onDirection: (direction: Direction) => void;
}

export function GraphTab(props: GraphTabProps) {
  const { preview } = props;
  const refusal = useMemo(() => refusalToDraw(preview), [preview]);
  if (preview.agents.length === 0) return <NoTeam preview={preview} />;
  return refusal ? <TooLarge refusal={refusal} /> : <TeamGraph {...props} />;
}

/** What the sheet shows in place of the selection's details. */
type Errand = { readonly kind: 'findings' } | { readonly kind: 'handoff'; readonly from: string };

function TeamGraph({ preview, cursor, direction, onDirection }: GraphTabProps) {
  const drawing = useDrawing(preview, direction);
  const { layout, viewport } = drawing;
  const [wanted, setWanted] = useState<Selection>();
  const [errand, setErrand] = useState<Errand>();
  const [query, setQuery] = useState('');
  const searchBox = useRef<HTMLInputElement>(null);

  const cardOf = (one?: Selection) =>
    layout.cards.find(({ name }) => isSame(one, { kind: 'agent', id: name }));
  const arrowOf = (one?: Selection) => layout.arrows.find(({ id }) => isSame(one, { kind: 'arrow', id }));
  const boxOf = (one?: Selection): Box | undefined => {
    const arrow = arrowOf(one);
    return arrow ? (arrow.caption ?? boxAround(arrow.middle, { width: 0, height: 0 })) : cardOf(one)?.box;
  };
  const [card, arrow, box] = [cardOf(wanted), arrowOf(wanted), boxOf(wanted)];
  const selection = box && wanted;
  const matches = useMemo(() => search(preview, layout, query), [layout, query]);

  // While someone types, the cursor arrives before the preview of the text that it is in.
  const followed = useRef<Cursor | undefined>(undefined);
  useLayoutEffect(() => void (followed.current = cursor), [cursor]);
  useLayoutEffect(() => {
    if (!followed.current) return;
    const now = selectionAt(preview, followed.current, wanted);
    if (!isSame(now, wanted)) select(now);
  }, [cursor, preview]);

  function select(next: Selection | undefined, closely = false) {
    setWanted(next);
    const target = boxOf(next);
    if (target) viewport.show(target, closely);
  }

  function pick(next: Selection | undefined, focusEditor = false) {
    followed.current = undefined;
    setErrand(undefined);
    select(next, true);
    if (next) reveal(placeOf(preview, next), focusEditor);
  }

  function pickFinding(finding: FindingView) {
    followed.current = undefined;
    select(targetOf(preview, finding), true);
    reveal(finding.place);
  }

  function connect(from: string, to: string, payload = '') {
    const id = linkIdOf({ from, to, kind: 'handoff' });
    const existing = arrowOf({ kind: 'arrow', id });
    if (existing && !payload) return pick({ kind: 'arrow', id });
    pick(undefined);
    setWanted({ kind: 'arrow', id });
    edit({ kind: 'addHandoff', from, to, payload });
  }

  function close() {
    if (document.activeElement?.closest('.sheet')) focusCard(card?.name);
    if (errand) setErrand(undefined);
    else pick(undefined);
  }

  function onKeyDown(event: KeyboardEvent) {
    const target = event.target as HTMLElement;
    const from = target.dataset.agent;
    if (isShortcut(event)) return;
    if (event.key === 'Escape') close();
    else if (event.key === '/' && !target.matches('input, select')) searchBox.current?.select();
    else if (event.key.toLowerCase() === 'h' && from !== undefined) setErrand({ kind: 'handoff', from });
    else return;
    event.preventDefault();
  }

  const content =
    errand?.kind === 'findings' ? (
      <Findings findings={preview.findings} onPick={pickFinding} />
    ) : errand ? (
      <NewHandoff key={errand.from} preview={preview} from={errand.from} onAdd={connect} onCancel={close} />
    ) : card ? (
      <AgentDetails
        {...{ preview, layout, card }}
        onPick={pick}
        onConnect={() => setErrand({ kind: 'handoff', from: card.name })}
      />
    ) : (
      arrow && <ArrowDetails {...{ preview, arrow }} />
    );

  return (
    <div class="view" onKeyDown={onKeyDown}>
      <Toolbar
        {...{ searchBox, query, matches, selection, onDirection }}
        direction={layout.direction}
        findings={preview.findings}
        showsFindings={errand?.kind === 'findings'}
        onQuery={setQuery}
        onMatch={pick}
        onFindings={() => setErrand(errand?.kind === 'findings' ? undefined : { kind: 'findings' })}
      />
      <div class="stage">
        <Canvas
          drawing={drawing}
          help="Enter selects one, and H adds a handoff from it."
          {...marksOf(preview, layout, selection, matches)}
          onCard={(id, again) => pick({ kind: 'agent', id }, again)}
          onArrow={({ id }, again) => pick({ kind: 'arrow', id }, again)}
          onBackground={() => pick(undefined)}
          onConnect={connect}
        />
        {content && (
          <Sheet
            atTop={errand?.kind === 'findings' || (!!box && viewport.isInLowerHalf(centreOf(box)))}
            onClose={close}
          >
            {content}
          </Sheet>
        )}
      </div>
      {layout.arrows.length === 0 && layout.cards.length > 1 && (
        <p class="advice">No handoffs yet. Drag from one agent to another, or press H on one.</p>
      )}
      <Footer drawing={drawing} />
      <TextAlternative preview={preview} />
    </div>
  );
}
