import assert from 'node:assert/strict';
import fc from 'fast-check';
import { features, renderTemplate } from '../../server/src/core';
import { analyzerOf } from '../support/analyze';
import { SAMPLE, SAMPLE_FILES } from '../support/sample-repository';

const PIECES = [
  '',
  'a',
  ' ',
  '\n',
  '\n\n',
  '\r\n',
  '- ',
  '\n## ',
  '```',
  '\n```\n',
  '**',
  '`',
  '|',
  ':',
  ' → ',
  '<!--',
  '-->',
  '---\n',
  '> ',
  '1. ',
  '[',
  '](',
  '🎯',
  '\u202e',
  'Planner',
  '\nSecurity:\n',
  '\n- Tester: tests\n',
  '`src/gone.ts`',
];

const edit = fc.record({
  path: fc.constantFrom('AGENTS.md', 'AGENTS.md', 'src/AGENTS.md'),
  where: fc.nat(1000),
  length: fc.constantFrom(0, 0, 1, 5, 60),
  text: fc.constantFrom(...PIECES),
});

const withLazyValues = (_, value) => (typeof value === 'function' ? value() : value);

async function outcomeOf(analyzer, path) {
  const { analysis, findings } = await analyzer.check(path);
  const { syntax, sections, team, citations, profile } = analysis;
  return {
    blocks: syntax.blocks,
    sections: sections.map(({ kind, title, span }) => ({ kind, title, span })),
    team,
    citations: JSON.stringify(citations, withLazyValues),
    profile,
    findings: findings.map((finding) => ({ ...finding, fixes: finding.fixes() })),
    views: [features.symbols, features.tokens, features.links, features.folds].map((view) => view(analysis)),
  };
}

describe('after any edits', () => {
  it('the model and the findings equal those from scratch, and stay within the text', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(SAMPLE, renderTemplate('cache-stampede').text),
        fc.array(edit, { minLength: 4, maxLength: 8 }),
        async (start, edits) => {
          const texts = {
            'AGENTS.md': start,
            'src/AGENTS.md': '## Handoffs\n- Planner → Tester: see `ledger.ts`\n',
          };
          const live = analyzerOf({ ...SAMPLE_FILES, ...texts });
          for (const { path, where, length, text } of edits) {
            const offset = Math.floor((where / 1000) * texts[path].length);
            texts[path] = (
              texts[path].slice(0, offset) +
              text +
              texts[path].slice(offset + length)
            ).toWellFormed();
            live.workspace.edit(path, texts[path]);
            const fresh = analyzerOf({
              ...SAMPLE_FILES,
              ...Object.fromEntries(Object.entries(texts).map(([name, one]) => [name, Buffer.from(one)])),
            });
            for (const file of Object.keys(texts)) {
              const outcome = await outcomeOf(live, file);
              assert.deepEqual(outcome, await outcomeOf(fresh, file));
              for (const { span, subject, message } of outcome.findings) {
                assert.notEqual(subject, 'internal error', message);
                assert.ok(
                  span.start >= 0 && span.start <= span.end && span.end <= texts[file].length,
                  message,
                );
              }
            }
          }
        },
      ),
      { seed: 8, numRuns: Number(process.env.RUNS ?? 15) },
    ));
});
