import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import type { Preview, Tab, ToWebview } from '../../server/src/protocol/preview';
import { Button, IconButton } from './controls/buttons';
import { Banner, Placeholder } from './controls/notices';
import { Tabs } from './controls/tabs';
import { GraphTab } from './graph/graph-tab';
import type { Cursor } from './graph/selection';
import { listen, send } from './host';
import { useSavedState, withFile, type FileState, type Save, type SavedState } from './saved-state';
import { Simulator } from './simulators';
import { WalkthroughTab } from './walkthrough/walkthrough-tab';

const TABS: Record<Tab, string> = {
  graph: 'Graph',
  walkthrough: 'Walk-through',
  ring: 'Ring',
  shards: 'Shards',
  compare: 'Compare',
  stampede: 'Stampede',
};

interface Shown {
  readonly uri: string;
  readonly preview?: Preview | undefined;
  readonly trouble?: Extract<ToWebview, { type: 'trouble' }>['trouble'];
}

function shownAfter(message: Extract<ToWebview, { subject: unknown }>, old: Shown | undefined): Shown {
  const { uri } = message.subject;
  if (message.type === 'preview') return { uri, preview: message.preview };
  const { trouble } = message;
  return { uri, trouble, preview: trouble === 'offline' && old?.uri === uri ? old.preview : undefined };
}

export function App() {
  const [state, save] = useSavedState();
  const [shown, setShown] = useState<Shown>();
  const [cursor, setCursor] = useState<Cursor>();

  function receive(message: ToWebview) {
    if (message.type === 'cursor') setCursor(message);
    else if (message.type === 'tab') save(() => ({ tab: message.tab }));
    else if ('subject' in message) {
      save(() => ({ subject: message.subject }));
      setShown((old) => shownAfter(message, old));
    }
  }
  useLayoutEffect(() => listen(receive), []);

  return (
    <>
      <header class="tab-bar">
        <Tabs label="Views" tabs={TABS} selected={state.tab} onSelect={(tab) => save(() => ({ tab }))} />
        <IconButton
          icon={state.subject?.isLocked ? 'lock' : 'unlock'}
          label="Lock to this file"
          pressed={state.subject?.isLocked ?? false}
          onClick={() => send({ type: 'toggleLock' })}
        />
      </header>
      <main>
        <h1 class="visually-hidden">{shown?.preview?.path ?? 'AGENTS.md'}</h1>
        {shown?.trouble === 'offline' && (
          <Banner icon="sync">
            The language server is not answering. This view catches up when it is back.
          </Banner>
        )}
        {shown?.preview?.unread.map((message) => (
          <Banner key={message} icon="warning">
            {message}
          </Banner>
        ))}
        <div id="tab-panel" role="tabpanel" aria-labelledby={`tab-${state.tab}`}>
          {shown?.preview ? (
            <TabContent
              key={shown.uri}
              uri={shown.uri}
              preview={shown.preview}
              {...{ cursor, state, save }}
            />
          ) : shown?.trouble === 'unreadable' ? (
            <Placeholder icon="circle-slash" title="This file cannot be shown">
              <p>It was deleted, cannot be read, or is ignored in .agentsmd.json. Open another AGENTS.md.</p>
            </Placeholder>
          ) : (
            <Placeholder icon="loading" title="Reading the file…" />
          )}
        </div>
      </main>
    </>
  );
}

interface TabContentProps {
  readonly uri: string;
  readonly preview: Preview;
  readonly cursor: Cursor | undefined;
  readonly state: SavedState;
  readonly save: Save;
}

function TabContent({ uri, preview, cursor, state, save }: TabContentProps) {
  const [error, tryAgain] = useErrorBoundary() as [unknown, () => void];
  const { tab } = state;
  const file = state.files.find((one) => one.uri === uri);
  const direction = file?.direction;
  const saveFile = (change: Omit<FileState, 'uri'>) => save((old) => withFile(old, { uri, ...change }));
  useLayoutEffect(tryAgain, [preview, tab]);

  if (error instanceof Error) {
    const reset = () => {
      saveFile({ walk: undefined, simulator: undefined });
      tryAgain();
    };
    return (
      <Placeholder icon="bug" title="This view failed">
        <p>{error.message}</p>
        <Button onClick={reset}>Reset the view</Button>
      </Placeholder>
    );
  }
  if (tab === 'graph')
    return (
      <GraphTab {...{ preview, cursor, direction }} onDirection={(direction) => saveFile({ direction })} />
    );
  if (tab === 'walkthrough')
    return (
      <WalkthroughTab {...{ preview, direction }} walk={file?.walk} onWalk={(walk) => saveFile({ walk })} />
    );
  return (
    <Simulator
      tab={tab}
      path={preview.path}
      simulation={preview.simulation}
      state={file?.simulator}
      onState={(simulator) => saveFile({ simulator })}
    />
  );
}
