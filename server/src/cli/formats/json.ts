import { printJson } from '../terminal';
import { rangeOf, type Format } from './report';

export const json: Format = (reports) =>
  printJson({
    files: reports.map((report) => ({
      path: report.name,
      profile: report.analysis.profile,
      findings: report.findings.map(({ rule, severity, certain, message, subject, span }) => ({
        rule,
        severity,
        certain,
        message,
        subject,
        ...rangeOf(report, span),
      })),
    })),
  });
