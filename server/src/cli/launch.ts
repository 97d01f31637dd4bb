import path from 'node:path';
import { runBundle } from '../node/compiled-code';
import { tuneV8 } from '../node/v8-flags';

/** A check is over too soon to earn back inlining. Flags on regular expressions crash V8 when they are set this late. */
const SHORT_RUN_FLAGS = '--no-turbo-inlining';

const [command, ...options] = process.argv.slice(2);
/** A server runs for hours, and should not hold the other commands in memory all that time. */
const isServer = command === 'lsp' && options.every((option) => option === '--stdio');

runBundle(path.join(__dirname, isServer ? 'server.js' : 'commands.js'));
// Only now, since V8 turns down compiled code that was made under other flags.
if (command === 'check') tuneV8(SHORT_RUN_FLAGS);
