import { citationsOfKind, hasSourceExtension, hedgeOf, type Citation, type PathClaim } from '../read';
import { absenceOf, type Absence } from './absence';
import { locateDirectly, locatePath } from './locate-path';
import { oddOnesOut } from './odd-ones-out';
import type { Viewpoint } from './viewpoint';

export interface MissingPath extends Absence {
  readonly citation: Citation<PathClaim>;
}

/** With less than this share of its paths there, a list or a file describes a plan or another project. */
const PLAN = { share: 0.25, inList: 3, inListOfSoundFile: 5, inFile: 6 };
/** With this many of the paths around it there, a name that starts nowhere is a path of this repository too. */
const GOOD_COMPANY = { share: 0.55, found: 2 };
/** A file with this many of its paths there is about this repository, and is believed sooner. */
const SOUND_FILE = { share: 0.7, found: 8 };

const FAIR_FILE = { share: 0.5, found: 1 };

class Tally {
  found = 0;
  absent = 0;

  get share(): number {
    return this.found / (this.found + this.absent);
  }

  reaches({ share, found }: typeof GOOD_COMPANY): boolean {
    return this.found >= found && this.share >= share;
  }

  isPlan(smallest: number): boolean {
    return this.absent >= smallest && this.share < PLAN.share;
  }
}

const isWholeFileName = ({ path }: PathClaim) => path.includes('/') && hasSourceExtension(path);

/** A name alone in a sentence is far more often an output or an example than a file that has gone. */
const isTelling = (claim: PathClaim) => claim.role !== 'mention' || claim.path.includes('/');

/** What one sentence says is gone or optional, another may name without saying so again. */
function excuses(claim: PathClaim): boolean {
  const hedge = claim.hedge();
  return hedge === 'generated' ? !isWholeFileName(claim) : hedge !== undefined && hedge !== 'example';
}

/** The cited paths that should exist and do not, each weighed against the others of its list and its file. */
export function missingPaths(viewpoint: Viewpoint, citations: readonly Citation[]): MissingPath[] {
  const paths = citationsOfKind(citations, 'path');
  const absent: MissingPath[] = [];
  const isOddOneOut = oddOnesOut(viewpoint, paths);
  for (const citation of paths) {
    const absence = isTelling(citation.claim) && absenceOf(viewpoint, citation);
    if (absence && (!hedgeOf(citation) || (isWholeFileName(citation.claim) && isOddOneOut(citation))))
      absent.push({ citation, ...absence });
  }
  if (!absent.length) return absent;

  const file = new Tally();
  const lists = new Map(absent.map(({ citation }) => [citation.group, new Tally()]));
  const absentPaths = new Set(absent.map(({ citation }) => citation.claim.path));
  const excused = new Set<string>();
  for (const citation of paths) {
    const { claim, group } = citation;
    const list = lists.get(group);
    if (list ? locatePath(viewpoint, citation).length : locateDirectly(viewpoint, citation) !== undefined) {
      file.found += 1;
      if (list) list.found += 1;
    } else if (absentPaths.has(claim.path) && excuses(claim)) {
      excused.add(claim.path);
    }
  }
  file.absent = absent.length;
  if (file.isPlan(PLAN.inFile)) return [];
  const listOf = ({ group }: Citation) => lists.get(group) ?? file;
  for (const { citation } of absent) listOf(citation).absent += 1;

  const isSound = file.reaches(SOUND_FILE);
  return absent.filter(({ citation, isAnchored }) => {
    const { claim } = citation;
    const list = listOf(citation);
    if (excused.has(claim.path) || list.isPlan(isSound ? PLAN.inListOfSoundFile : PLAN.inList)) return false;
    const isSpeltOut = isWholeFileName(claim) || (claim.form === 'folder' && claim.path.includes('/'));
    if (isAnchored || (isSpeltOut && (isSound || (isWholeFileName(claim) && file.reaches(FAIR_FILE)))))
      return true;
    return list.reaches(GOOD_COMPANY) && (claim.role !== 'mention' || isSpeltOut);
  });
}
