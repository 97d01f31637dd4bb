import { agentFeatures } from './agents';
import { citationFeatures } from './citations';
import type { Features } from './feature';
import { loadingFeatures } from './loading';
import { sectionFeatures } from './sections';
import { simulationFeatures } from './simulation';

export * from './agents';
export * from './citations';
export * from './explain';
export * from './feature';
export * from './loading';
export * from './preview';
export * from './sections';
export * from './simulation';

const SUBJECTS = [agentFeatures, sectionFeatures, citationFeatures, simulationFeatures, loadingFeatures];

function fromAll<T>(ask: (subject: Features) => T | readonly T[] | undefined): T[] {
  return SUBJECTS.flatMap((subject) => ask(subject) ?? []);
}

/** Every editor feature, answered by all subjects together. */
export const features: Required<Features> = {
  completions: (...request) => fromAll((subject) => subject.completions?.(...request)),
  hover: (...request) => fromAll((subject) => subject.hover?.(...request))[0],
  definitions: (...request) => fromAll((subject) => subject.definitions?.(...request)),
  references: (...request) => fromAll((subject) => subject.references?.(...request)),
  highlights: (...request) => fromAll((subject) => subject.highlights?.(...request)),
  renameTarget: (...request) => fromAll((subject) => subject.renameTarget?.(...request))[0],
  rename: (...request) => fromAll((subject) => subject.rename?.(...request)),
  links: (...request) => fromAll((subject) => subject.links?.(...request)),
  lenses: (...request) => fromAll((subject) => subject.lenses?.(...request)),
  // Of tokens that start together only the first is drawn, and a title must not give way to a name in it.
  tokens: (...request) =>
    fromAll((subject) => subject.tokens?.(...request)).sort(
      (a, b) => a.span.start - b.span.start || b.span.end - a.span.end,
    ),
  symbols: (...request) => fromAll((subject) => subject.symbols?.(...request)),
  folds: (...request) => fromAll((subject) => subject.folds?.(...request)),
  actions: (...request) => fromAll((subject) => subject.actions?.(...request)),
  followMoves: (...request) => fromAll((subject) => subject.followMoves?.(...request)),
};
