import type { FromWebview, Intent, Place, ToWebview } from '../../server/src/protocol/preview';

export const editor = acquireVsCodeApi();

export const send = (message: FromWebview): void => editor.postMessage(message);

export const reveal = (place: Place | undefined, focus = false): void =>
  place && send({ type: 'reveal', place, focus });

export const edit = (intent: Intent): void => send({ type: 'edit', intent });

/** Returns the function that stops listening. */
export function onMessage(receive: (message: ToWebview) => void): () => void {
  const listener = ({ data, origin }: MessageEvent<ToWebview>) => {
    if (origin === window.origin) receive(data);
  };
  window.addEventListener('message', listener);
  return () => window.removeEventListener('message', listener);
}

/** The host says nothing until it is told that someone is listening. */
export function listen(receive: (message: ToWebview) => void): () => void {
  const stop = onMessage(receive);
  send({ type: 'ready' });
  return stop;
}
