import type { FromWebview, Intent, Place, ToWebview } from '../../server/src/protocol/preview';

export const editor = acquireVsCodeApi();

export const send = (message: FromWebview): void => editor.postMessage(message);

export const reveal = (place: Place | undefined, focus = false): void =>
  place && send({ type: 'reveal', place, focus });

export const edit = (intent: Intent): void => send({ type: 'edit', intent });

/** The host says nothing until it is told that someone is listening. */
export function listen(receive: (message: ToWebview) => void): () => void {
  const onMessage = ({ data, origin }: MessageEvent<ToWebview>) => {
    if (origin === window.origin) receive(data);
  };
  window.addEventListener('message', onMessage);
  send({ type: 'ready' });
  return () => window.removeEventListener('message', onMessage);
}
