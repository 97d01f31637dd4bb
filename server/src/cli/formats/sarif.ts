import { version } from '../../../../package.json';
import { rulePage, RULES, type Severity, type Span } from '../../core';
import { printJson } from '../terminal';
import { rangeOf, type FileReport, type Format } from './report';

const LEVEL: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'note', hint: 'note' };

/** In SARIF's plain text, brackets make links and braces make placeholders. */
const messageOf = (text: string) => ({ text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') });

function locationOf(report: FileReport, span: Span, path?: string) {
  const { line, column, endLine, endColumn } = rangeOf(report, span, path);
  const name = path === undefined ? report.name : report.nameOf(path);
  return {
    physicalLocation: {
      artifactLocation: { uri: name.split('/').map(encodeURIComponent).join('/') },
      region: { startLine: line, startColumn: column, endLine, endColumn },
    },
  };
}

export const sarif: Format = (reports) => {
  const rules = RULES.map((rule) => ({
    id: rule.name,
    shortDescription: { text: rule.summary },
    fullDescription: { text: rule.why },
    help: { text: `${rule.summary} ${rule.why}`, markdown: rulePage(rule) },
    defaultConfiguration: { level: LEVEL[rule.severity] },
  }));
  const results = reports.flatMap((report) =>
    report.findings.map(({ rule, severity, message, span, related = [] }) => ({
      ruleId: rule,
      ruleIndex: RULES.findIndex(({ name }) => name === rule),
      level: LEVEL[severity],
      message: messageOf(message),
      locations: [locationOf(report, span)],
      relatedLocations: related.map((one, id) => ({
        id,
        ...locationOf(report, one.span, one.path),
        message: messageOf(one.message),
      })),
    })),
  );
  printJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'agentsmd', version, rules } }, columnKind: 'utf16CodeUnits', results }],
  });
};
