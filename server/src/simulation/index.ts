/**
 * The simulators, with no knowledge of Markdown, Node or the DOM. Import each part from its own file, so that
 * `check` never loads the hashes.
 *
 *     settings.ts, schema.ts   what a `yaml agentsmd` block can say; validate.ts and faults.ts say what is wrong in it
 *     key-list/                a pasted or saved list -> keys, sizes and today's shards
 *     placement/               keys + nodes -> each key's node, by one of twelve algorithms
 *     scenario/                a starting state + steps -> today's map, the final map and the plan between them
 *     stampede/                one hot key in a cache, under four strategies
 *     walkthrough/             a task's way through a team
 *     export.ts, figures.ts    how the panel and the CLI write tables and numbers
 */
export type { SimulationView, SimulatorTab } from './settings';
