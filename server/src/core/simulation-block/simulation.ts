import { faultsOfSection } from '../../simulation/faults';
import { MAX_NODES } from '../../simulation/limits';
import { DEFAULTS, nodeNamed, SECTIONS, type SectionName, type Settings } from '../../simulation/settings';
import { shift } from '../syntax';
import type { Model } from '../analysis/model';
import { isDeclared } from '../team';
import { simulationBlocksOf, type BlockProblem, type SimulationBlock } from './block';

/** What a file's blocks say together. */
export interface Simulation {
  readonly settings: Settings;
  /** The block that states each section. */
  readonly homes: ReadonlyMap<SectionName, SimulationBlock>;
  readonly problems: readonly BlockProblem[];
}

/** One agent is no cluster, so a smaller team gives way to the numbered nodes of the defaults. */
const FEWEST_WORKERS = 2;

function workersOf({ team }: Model) {
  const workers = team.agents.filter((agent) => agent.kind === 'agent' && isDeclared(agent));
  return workers.length < FEWEST_WORKERS
    ? {}
    : { nodes: workers.slice(0, MAX_NODES).map(({ name }) => nodeNamed(name)) };
}

export function simulationOf(model: Model): Simulation {
  const homes = new Map<SectionName, SimulationBlock>();
  const problems: BlockProblem[] = [];
  const report = (block: SimulationBlock, problem: BlockProblem) =>
    problems.push({ ...problem, span: shift(problem.span, block.offset) });

  for (const block of simulationBlocksOf(model)) {
    const { stated, problems: ownProblems, problemOf } = block.reading;
    for (const problem of ownProblems) report(block, problem);
    for (const section of SECTIONS.filter((name) => stated[name])) {
      const message = `"${section}" is already set in an earlier block, so this one does not apply.`;
      if (homes.has(section)) report(block, problemOf({ path: [section], message }));
      else homes.set(section, block);
    }
  }

  const statedIn = <Name extends SectionName>(section: Name) => {
    const home = homes.get(section);
    return home?.reading.stated[section];
  };
  const workers = workersOf(model);
  const settings: Settings = {
    placement: { ...DEFAULTS.placement, ...workers, ...statedIn('placement') },
    shards: { ...DEFAULTS.shards, ...workers, ...statedIn('shards') },
    stampede: { ...DEFAULTS.stampede, ...statedIn('stampede') },
  };

  for (const [section, block] of homes) {
    const { problems: ownProblems, problemOf } = block.reading;
    // A wrong field has given way to its default, and the others must not be blamed for clashing with that.
    if (ownProblems.some(({ field }) => field.startsWith(section))) continue;
    for (const { path, message } of faultsOfSection(settings, section))
      report(block, problemOf({ path: [section, ...path], message }));
  }
  return { settings, homes, problems };
}
