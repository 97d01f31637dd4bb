import { qualifiersIn, type PathCitation, type Qualifier } from '../read';
import { locatePaths, type PathLocation } from './locate-path';
import { inOtherCase, nearestPath, type Replacement } from './nearest';
import {
  BY_OTHER_PATHS,
  BY_SPELLING,
  BY_SURROUNDINGS,
  depthOf,
  isWholeFileName,
  type MissingPath,
  type Tally,
} from './path-exemptions';
import type { PathResolver } from './path-resolver';
import {
  exempt,
  hasProblem,
  judgeBySection,
  reconsider,
  type CitingFile,
  type Verdict,
  type Verdicts,
} from './verdict';

interface PathProblem extends Pick<MissingPath, 'expected' | 'isAnchored'> {
  readonly replacement: Replacement | undefined;
}

interface PathVerdict extends Verdict<PathCitation, PathProblem> {
  /** Its own sentence says that it need not be there, and that holds for the same path elsewhere in the file. */
  readonly excusesOthers?: boolean;
  readonly list?: Tally;
}

const FOUND = { name: 'found', because: 'it is written as a path, and it exists' };
const MISSING = {
  name: 'missing',
  because: 'it is written as a path of this repository, and it does not exist',
};
const MIN_RESOLVED_SIBLINGS = 2;

const judgeSections = judgeBySection<PathVerdict>('path', (citations, resolver) =>
  splitByList(locatePaths(resolver, citations)).flatMap((locations) => {
    const onlyMissing = onlyMissingFile(locations);
    const verdicts = locations.map((one) => judge(resolver, one, one.citation.path === onlyMissing));
    const list = tally([{ offset: 0, verdicts }]);
    return verdicts.map((verdict) => (verdict.problem ? { ...verdict, list } : verdict));
  }),
);

/** The verdict on each path that a file cites. */
export function judgePaths(citingFile: CitingFile): Verdicts<PathVerdict> {
  const sections = judgeSections(citingFile);
  const file = tally(sections);
  const qualified = new Set<string>();
  for (const { verdicts } of sections)
    for (const { citation, excusesOthers } of verdicts) if (excusesOthers) qualified.add(citation.path);
  return reconsider(sections, ({ citation, problem: { isAnchored }, list = file }) =>
    exempt(BY_OTHER_PATHS, { citation, isAnchored, list, file, qualified }),
  );
}

function judge(resolver: PathResolver, location: PathLocation, isOnlyMissing: boolean): PathVerdict {
  const { citation, matches } = location;
  if (matches.length)
    return { citation, reason: FOUND, target: matches.length === 1 ? matches[0] : undefined };
  const bySpelling = exempt(BY_SPELLING, location);
  if (bySpelling) return bySpelling;

  const qualifiers = qualifiersOf(citation);
  const own = qualifiers.filter(({ meaning, isAbove }) => !isAbove && meaning !== 'example');
  // A title or an "e.g." speaks of a whole list, and says nothing of the one file in it that is not there.
  const [qualifier] = isOnlyMissing && isWholeFileName(citation) ? own : qualifiers;
  const missing = { ...placeOf(resolver, location), citation, resolver, qualifier };
  const excusesOthers = own.some(({ meaning }) => meaning !== 'generated' || !isWholeFileName(citation));
  const bySurroundings = exempt(BY_SURROUNDINGS, missing);
  if (bySurroundings) return { ...bySurroundings, excusesOthers };

  const { expected, isAnchored } = missing;
  const replacement = nearestPath(resolver, citation.text, expected);
  return { citation, reason: MISSING, problem: { expected, isAnchored, replacement } };
}

/** The comment on a folder in a tree speaks of all that is drawn under it. */
const qualifiersOf = ({ context, parent }: PathCitation): Qualifier[] =>
  parent ? [...qualifiersIn({ ...context, linesAbove: [] }), ...qualifiersOf(parent)] : qualifiersIn(context);

/** Where a path should have been: the candidate of which most exists. */
function placeOf(resolver: PathResolver, { citation: { path }, bases }: PathLocation) {
  const gapOf = (candidate: string) => depthOf(candidate.slice(resolver.nearestExisting(candidate).length));
  const all = resolver.candidates(path, bases);
  const miscased = all.find((candidate) => inOtherCase(resolver, candidate));
  const expected = miscased ?? all.toSorted((a, b) => gapOf(a) - gapOf(b))[0] ?? '';
  const [gap, depth] = [gapOf(expected), depthOf(path)];
  const isPlaced = depth > 2 && gap === 1;
  const candidates = isPlaced ? all.filter((candidate) => gapOf(candidate) === 1) : all;
  return {
    candidates,
    expected,
    gap,
    isPlaced,
    isAnchored: gap < depth || (depth > 1 && miscased !== undefined),
  };
}

function splitByList(locations: readonly PathLocation[]): PathLocation[][] {
  const lists: PathLocation[][] = [];
  for (const location of locations) (lists[location.citation.context.list] ??= []).push(location);
  return Object.values(lists);
}

/** The one file of a list that is not there, if enough others with the same qualifier are. */
function onlyMissingFile(list: readonly PathLocation[]): string | undefined {
  const files = list.filter(({ citation }) => citation.form === 'file');
  const [missing, ...others] = files.flatMap(({ citation, matches }) => (matches.length ? [] : citation));
  if (!missing || others.some(({ path }) => path !== missing.path)) return undefined;
  const meaningOf = ({ context }: PathCitation) => qualifiersIn(context)[0]?.meaning;
  const meaning = meaningOf(missing);
  const alike = files.filter(
    ({ citation, matches }) => meaning && matches.length && meaningOf(citation) === meaning,
  );
  return new Set(alike.map(({ citation }) => citation.path)).size >= MIN_RESOLVED_SIBLINGS
    ? missing.path
    : undefined;
}

function tally(sections: Verdicts<PathVerdict>): Tally {
  let [found, missing] = [0, 0];
  for (const { verdicts } of sections)
    for (const verdict of verdicts) {
      if (verdict.reason === FOUND) found += 1;
      if (hasProblem(verdict)) missing += 1;
    }
  return { found, missing };
}
