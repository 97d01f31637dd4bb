/**
 * Edits to a team, each written like the entry or handoff beside it. `add-*`, `remove-agent`, `respell` and
 * `insert-diagram` are the changes; `imitate`, `tables`, `mermaid` and `front-matter` know the notations.
 */
export { addAgent } from './add-agent';
export { addHandoff, writeHandoff } from './add-handoff';
export { addTeam } from './add-team';
export { stateName } from './front-matter';
export { insertDiagram } from './insert-diagram';
export { arrowFor, drawArrow, isInLabel, redraw, wordInDiagram } from './mermaid';
export { mergeEntries, removeAgent, removeEntry } from './remove-agent';
export { respell, spellingAt } from './respell';
