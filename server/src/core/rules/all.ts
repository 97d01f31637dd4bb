import { agentFileRules } from './agent-files';
import { driftRules } from './drift';
import { fileRules } from './file';
import { loadingRules } from './loading';
import type { Rule } from './rule';
import { sectionRules } from './sections';
import { simulationRules } from './simulation';
import { teamRules } from './team';

export const RULE_GROUPS: Readonly<Record<string, readonly Rule[]>> = {
  Sections: sectionRules,
  Team: teamRules,
  'Agent files': agentFileRules,
  Drift: driftRules,
  Loading: loadingRules,
  Simulation: simulationRules,
  File: fileRules,
};

export const RULES: readonly Rule[] = Object.values(RULE_GROUPS).flat();
