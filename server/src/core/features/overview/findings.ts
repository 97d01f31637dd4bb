import type { Analysis } from '../../analysis';
import { judgeLinks, judgePackages, judgePaths, judgeScripts, problemsIn, select } from '../../citations';
import type { Verdict } from '../../citations';
import type { Severity } from '../../config';
import { failedImports, judgeScopes } from '../../loading';
import { RULES, type Finding } from '../../rules';
import type { Span } from '../../syntax';
import type { FindingView } from '../preview/view';
import { kept } from './kept';
import { placeIn } from './places';
import type { CitationKind, FindingGroup, Overview, Tally } from './view';

export interface CheckedFile {
  readonly analysis: Analysis;
  readonly findings: readonly Finding[];
}

export interface FileReport {
  readonly findings: readonly FindingView[];
  readonly citations: Overview['citations'];
}

const WORST_FIRST: readonly Severity[] = ['error', 'warning', 'info', 'hint'];
const MAX_IN_A_GROUP = 50;

export function reportOf({ analysis, findings }: CheckedFile): FileReport {
  const { workspace, path, source, project } = analysis;
  const said = findings.map(({ rule, severity, span, message }) => [rule, severity, span.start, message]);
  return kept(workspace, `report ${path}`, [source, project.history.version, said.join()], () => {
    const counts = new Map<string, number>();
    return {
      findings: findings.map(({ rule, subject, severity, message, span, fixes }) => {
        const count = (counts.get(rule) ?? 0) + 1;
        counts.set(rule, count);
        const titles = count > MAX_IN_A_GROUP ? [] : fixes().map(({ title }) => title);
        return { rule, subject, severity, message, place: placeIn(workspace, path, span), fixes: titles };
      }),
      citations: citationsOf(analysis),
    };
  });
}

/** What was passed over, such as an example or an ignored file, counts neither way. */
function citationsOf(analysis: Analysis): Overview['citations'] {
  const { workspace, path } = analysis;
  const tally = (all: readonly { span: Span; problem?: unknown }[]): Tally => {
    const broken = all.flatMap(({ span, problem }) => (problem ? placeIn(workspace, path, span) : []));
    return { holding: all.length - broken.length, broken };
  };
  const spanned = ({ citation: { span }, problem }: Verdict) => ({ span, problem });
  const checked = (verdicts: Parameters<typeof select<Verdict>>[0]) =>
    select(verdicts, ({ isExempt }) => !isExempt).map(spanned);
  const failed = failedImports(analysis).map((problem) => ({ span: problem.written.span, problem }));
  const links = checked(judgeLinks(analysis)).filter(({ span }) =>
    failed.every((one) => one.span.start !== span.start),
  );
  return {
    paths: tally([
      ...judgeScopes(analysis).filter(({ isExempt }) => !isExempt),
      ...checked(judgePaths(analysis)),
    ]),
    commands: tally([
      ...checked(judgeScripts(analysis)),
      ...problemsIn(judgePackages(analysis)).map(spanned),
    ]),
    links: tally([...failed, ...links]),
  };
}

const rankOf = ({ severity }: { readonly severity: Severity }) => WORST_FIRST.indexOf(severity);

/** Findings by rule, the worst first, and otherwise in the order of the reports. */
export function sumUp(reports: readonly FileReport[]): Pick<Overview, 'severities' | 'groups' | 'citations'> {
  const all = reports.flatMap(({ findings }) => findings).sort((a, b) => rankOf(a) - rankOf(b));
  const count = (severity: Severity) => all.filter((finding) => finding.severity === severity).length;
  const groups = RULES.flatMap(({ name: rule, summary }): FindingGroup | [] => {
    const findings = all.filter((finding) => finding.rule === rule);
    const severity = findings[0]?.severity;
    return severity
      ? { rule, summary, severity, count: findings.length, findings: findings.slice(0, MAX_IN_A_GROUP) }
      : [];
  });
  const tally = (kind: CitationKind): Tally => ({
    holding: reports.reduce((sum, { citations }) => sum + citations[kind].holding, 0),
    broken: reports.flatMap(({ citations }) => citations[kind].broken),
  });
  return {
    severities: {
      error: count('error'),
      warning: count('warning'),
      info: count('info'),
      hint: count('hint'),
    },
    groups: groups.sort((a, b) => rankOf(a) - rankOf(b)),
    citations: { paths: tally('paths'), commands: tally('commands'), links: tally('links') },
  };
}
