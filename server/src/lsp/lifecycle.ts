import {
  ErrorCodes,
  Message,
  type MessageStrategy,
  type MessageWriter,
  type ResponseMessage,
} from 'vscode-languageserver';

type Stage = 'new' | 'running' | 'shut down';

function refusalOf(method: string, stage: Stage): ResponseMessage['error'] {
  if (stage === 'shut down')
    return { code: ErrorCodes.InvalidRequest, message: 'The server has been shut down.' };
  if (stage === 'new' && method !== 'initialize')
    return { code: ErrorCodes.ServerNotInitialized, message: 'The server has not been initialized.' };
  if (stage === 'running' && method === 'initialize')
    return { code: ErrorCodes.InvalidRequest, message: 'The server has been initialized already.' };
  return undefined;
}

/** Before `initialize` and after `shutdown`, LSP 3.17 wants requests refused and notifications dropped, but for `exit`. */
export function lifecycle(writer: MessageWriter): MessageStrategy {
  let stage: Stage = 'new';
  return {
    handleMessage(message, next) {
      if (Message.isNotification(message) && stage !== 'running' && message.method !== 'exit') return;
      if (!Message.isRequest(message)) return next(message);
      const error = refusalOf(message.method, stage);
      if (error)
        return writer.write({ jsonrpc: '2.0', id: message.id, error } satisfies ResponseMessage as Message);
      stage = message.method === 'shutdown' ? 'shut down' : 'running';
      return next(message);
    },
  };
}
