import { NAME_SCORE, namesAProduct, saysAgent } from '../../names/name-score';
import { ANNOUNCED } from './announcement';
import type { Candidate, Entry } from './candidate';

/** A plain title is enough, and so are names that all sound like agents'. Weaker signs add up. */
const WEIGHT = { score: 4, profile: 2, needed: ANNOUNCED.plainly };

/** A list of coding tools under "Agents" is a team only if it also gives them parts. */
const SHARE_OF_A_PRODUCT_LIST = 0.4;
const ANNOUNCED_FOR_PRODUCTS = 2.5;

const mean = (entries: readonly Entry[], measure: (entry: Entry) => number) =>
  entries.reduce((sum, entry) => sum + measure(entry), 0) / entries.length;

const ANOTHER_TIME = /\b(?:future|planned|proposed|ideas|deprecated|retired|removed)\b/i;
const SCRIPT = /\.(?:py|sh|ps1|[cm]?[jt]s|rb|go)$/;

/** Programs are agents only if they are named as agents are: `planner.py`, but not `build_docs.py`. */
const listsScripts = (entries: readonly Entry[]) =>
  mean(entries, ({ name, score }) => Number(SCRIPT.test(name) && score < NAME_SCORE.doer)) > 0.5;

export function isRoster({ entries, announced }: Candidate): boolean {
  if (listsScripts(entries)) return false;
  const score = mean(entries, (entry) => entry.score);
  const profile = mean(entries, (entry) => entry.profile);
  if (entries.length === 1)
    return (
      announced >= ANNOUNCED.likely &&
      score + profile >= (announced === ANNOUNCED.plainly ? NAME_SCORE.hint : NAME_SCORE.job)
    );
  const evidence = WEIGHT.score * score + WEIGHT.profile * profile;
  if (announced + evidence < WEIGHT.needed) return false;
  if (ANNOUNCED_FOR_PRODUCTS + evidence >= WEIGHT.needed) return true;
  return mean(entries, ({ name }) => Number(namesAProduct(name))) < SHARE_OF_A_PRODUCT_LIST;
}

/** One "Release Agent" on its own proves no team, but joins one. */
export function joinsATeam({ entries, notation, announced }: Candidate): boolean {
  if (notation === 'inline') return mean(entries, ({ score }) => score) >= NAME_SCORE.hint;
  if (notation === 'table') return entries.length === 1 && announced === ANNOUNCED.plainly;
  const looksThePart = ({ name, profile, score }: Entry) =>
    profile >= NAME_SCORE.doer || (score === NAME_SCORE.job && saysAgent(name));
  return notation === 'heading' && !listsScripts(entries) && entries.every(looksThePart);
}

/** It lists agents that are not there yet, or no longer. */
export const isForAnotherTime = ({ section }: Candidate): boolean => ANOTHER_TIME.test(section?.title ?? '');
