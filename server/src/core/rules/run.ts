import type { Analysis } from '../analysis';
import { SEVERITIES, type Severity } from '../config';
import type { Fix } from '../editing';
import { at } from '../syntax';
import { MASK } from '../workspace';
import { RULES } from './all';
import type { Finding, Report, Rule } from './rule';
import { suppressionsOf } from './suppressions';

/** The findings of every rule that is on, in the order of the file. */
export function runRules(analysis: Analysis, rules: readonly Rule[] = RULES): Finding[] {
  const isSuppressed = suppressionsOf(analysis);
  return applicable(rules, analysis)
    .filter(({ name }) => analysis.config.rules[name] !== 'off')
    .flatMap((rule) => runRule(rule, analysis))
    .filter((finding) => !isSuppressed(finding))
    .sort((a, b) => a.span.start - b.span.start);
}

/** The findings that the rules would give besides those shown, each with what hides it. */
export function silencedFindings(
  analysis: Analysis,
  shown: readonly Finding[],
): { finding: Finding; by: string }[] {
  const isSuppressed = suppressionsOf(analysis);
  const keyOf = ({ rule, span, subject }: Finding) => `${rule} ${span.start} ${subject}`;
  const keys = new Set(shown.map(keyOf));
  const causeOf = (finding: Finding) => {
    if (analysis.config.rules[finding.rule] === 'off') return 'the configuration';
    return isSuppressed(finding) ? 'an agentsmd-disable comment' : 'the baseline';
  };
  return applicable(RULES, analysis)
    .flatMap((rule) => runRule(rule, analysis))
    .filter((finding) => !keys.has(keyOf(finding)))
    .map((finding) => ({ finding, by: causeOf(finding) }));
}

function applicable(rules: readonly Rule[], { syntax, role }: Analysis): Rule[] {
  // Of a file past the size limit nothing was read, so any other finding would be about an empty file.
  const unread = syntax.refusals.some((refusal) => refusal.limit === 'size');
  return rules.filter(
    ({ name, roles = ['instructions'] }) => roles.includes(role) && (!unread || name === 'too-complex'),
  );
}

function runRule(rule: Rule, analysis: Analysis): Finding[] {
  const configured = analysis.config.rules[rule.name];
  try {
    return Array.from(rule.check(analysis), (report) => ({
      ...report,
      rule: rule.name,
      severity: configured && configured !== 'off' ? configured : severityOf(rule, report),
      certain: isCertain(report),
      fixes: () => fixesOf(report, analysis),
    }));
  } catch (error) {
    const message = `This rule failed, so the file was not checked for it: ${String(error)}`;
    return [
      {
        rule: rule.name,
        severity: 'warning',
        certain: true,
        span: at(0),
        subject: 'internal error',
        message,
        fixes: () => [],
      },
    ];
  }
}

const isCertain = ({ evidence = 'certain' }: Report): boolean => evidence === 'certain';

function severityOf(rule: Rule, report: Report): Severity {
  const severity = milder(rule.severity, report.severity);
  return report.evidence === 'guess' ? milder(severity, 'info') : severity;
}

const milder = (a: Severity, b: Severity = a): Severity =>
  SEVERITIES.indexOf(a) > SEVERITIES.indexOf(b) ? a : b;

/** A fix that was built from masked text would write the mask over the author's own words. */
function fixesOf(report: Report, { secrets }: Analysis): readonly Fix[] {
  const fixes = (report.fixes?.() ?? []).map((fix) =>
    fix.safety === 'safe' && !isCertain(report) ? { ...fix, safety: 'suggested' as const } : fix,
  );
  return secrets.length ? fixes.filter((fix) => !fix.edits.some((edit) => edit.text.includes(MASK))) : fixes;
}
