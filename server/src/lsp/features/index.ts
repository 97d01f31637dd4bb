import { codeActions } from './code-actions';
import { completion } from './completion';
import { diagnostics } from './diagnostics';
import { fileMoves } from './file-moves';
import { hover } from './hover';
import { lenses } from './lenses';
import { links } from './links';
import { navigation } from './navigation';
import { outline } from './outline';
import type { Provider } from './provider';
import { refresh } from './refresh';
import { rename } from './rename';
import { semanticTokens } from './semantic-tokens';

export const FEATURES: readonly Provider[] = [
  diagnostics,
  codeActions,
  completion,
  hover,
  navigation,
  rename,
  fileMoves,
  links,
  lenses,
  semanticTokens,
  outline,
  refresh,
];
