import path from 'node:path';
import { runBundle } from '../node/compiled-code';

runBundle(path.join(__dirname, 'commands.js'));
