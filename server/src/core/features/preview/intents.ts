import { ANYONE } from '../../team';
import type { Analysis } from '../../analysis';
import { addHandoff, addTeam, type Change } from '../../editing';
import { runRules } from '../../rules';
import { Refused } from '../feature';
import { saveSimulation } from '../simulation';
import type { Intent } from './view';

/** The change that the panel asks for, made for the file as it is now. Throws `Refused` if it no longer applies. */
export function changeFor(analysis: Analysis, intent: Intent): Change {
  switch (intent.kind) {
    case 'addHandoff': {
      const { from, to, payload } = intent;
      const gone = [from, to].find((name) => name !== ANYONE && !analysis.flow.own.agent(name));
      if (gone !== undefined)
        throw new Refused('The handoff was not added: one of its agents is no longer in the file.');
      return addHandoff(analysis, from, to, payload);
    }
    case 'addTeam':
      return addTeam(analysis);
    case 'saveSimulation':
      return saveSimulation(analysis, intent.settings);
    case 'fix':
      return fixFor(analysis, intent);
  }
}

function fixFor(analysis: Analysis, { rule, subject, at, title }: Extract<Intent, { kind: 'fix' }>): Change {
  const offset = analysis.lines.offsetOf(at);
  const [nearest] = runRules(analysis)
    .filter((finding) => finding.rule === rule && finding.subject === subject)
    .sort((a, b) => Math.abs(a.span.start - offset) - Math.abs(b.span.start - offset));
  const fix = nearest?.fixes().find((one) => one.title === title);
  if (!fix) throw new Refused('The file has changed, and that fix no longer applies.');
  return fix;
}
