import './graph.css';
import { useMemo, useRef, useState } from 'preact/hooks';
import { centreOf } from '../../../server/src/drawing/geometry';
import type { Direction } from '../../../server/src/drawing/graph';
import { refusalToDraw } from '../../../server/src/drawing/limits';
import { linkIdOf } from '../../../server/src/drawing/links';
import type { FindingView, Preview } from '../../../server/src/protocol/preview';
import { Canvas, focusCard } from '../canvas/canvas';
import { Footer } from '../canvas/footer';
import { isShortcut } from '../canvas/keys';
import { useDrawing } from '../canvas/use-drawing';
import { edit } from '../host';
import { AgentDetails, ArrowDetails } from './details';
import { NoHandoffs, NoTeam, TooLarge } from './empty-states';
import { Findings } from './findings';
import { findingsOnArrow, marksOf, search } from './marks';
import { NewHandoff } from './new-handoff';
import { placeOf, targetOf, type Cursor, type Selection } from './selection';
import { Sheet } from './sheet';
import { TextAlternative } from './text-alternative';
import { Toolbar } from './toolbar';
import { useSelection } from './use-selection';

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
  const selector = useSelection(preview, drawing, cursor);
  const { selection, card, arrow, box } = selector;
  const [errand, setErrand] = useState<Errand>();
  const [query, setQuery] = useState('');
  const searchBox = useRef<HTMLInputElement>(null);
  const matches = useMemo(() => search(preview, layout, query), [layout, query]);

  function pick(next?: Selection, focusEditor = false) {
    setErrand(undefined);
    selector.pick(next, focusEditor);
  }

  const pickFinding = (finding: FindingView) =>
    selector.pick(targetOf(preview, finding), false, finding.place);

  /** A drag gives no payload, so it leaves the keyboard in the editor, to type one or to undo. */
  function connect(from: string, to: string, payload?: string) {
    const added = { kind: 'arrow', id: linkIdOf({ from, to, kind: 'handoff' }) } as const;
    if (!payload && placeOf(preview, added)) {
      pick(added);
      return;
    }
    setErrand(undefined);
    selector.pickWhenAdded(added, payload === undefined);
    edit({ kind: 'addHandoff', from, to, payload: payload ?? '' });
  }

  function close() {
    if (document.activeElement?.closest('.sheet')) focusCard(card?.name);
    if (errand) setErrand(undefined);
    else pick();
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

  // An arrow's details are its line, and someone whose cursor is there would rather see the graph.
  const repeatsTheCursor = selector.isFromCursor && arrow && findingsOnArrow(preview, arrow).length === 0;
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
      arrow && !repeatsTheCursor && <ArrowDetails {...{ preview, arrow }} />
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
          onBackground={() => pick()}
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
      {layout.arrows.length === 0 && <NoHandoffs preview={preview} />}
      <Footer drawing={drawing} />
      <TextAlternative preview={preview} />
    </div>
  );
}
