import { codeBlock, replace } from '../../editing';
import { BLOCK_INFO, simulationBlocksOf, simulationOf } from '../../simulation-block';
import type { Rule } from '../rule';

const blockWith = (algorithm: string) =>
  `${codeBlock(`placement:\n  algorithm: ${algorithm}\n  nodes:\n    - cache-1\n    - { name: cache-2, weight: 2 }`, BLOCK_INFO)}\n`;

export const invalidSimulation: Rule = {
  name: 'invalid-simulation',
  severity: 'error',
  summary: 'A simulation block that fails its schema.',
  why: 'A setting that cannot be read is not simulated, so the numbers would describe another system than yours.',
  details: [
    'It reads only fences opened with `yaml agentsmd`. It reports YAML that does not parse, unknown fields, values',
    'out of range, a version newer than this release reads, and fields that clash: a duplicate node, a weight that',
    'the algorithm cannot honour, a key of the wrong type, a pin to a shard that is not there, a step that does',
    'not apply, or a list in a file that does not exist.',
    'For a misspelt field or value, the fix offers the nearest one.',
  ].join('\n'),
  example: () => ({ bad: blockWith('jump'), good: blockWith('ketama') }),
  *check(analysis) {
    if (simulationBlocksOf(analysis).length === 0) return;
    for (const { field, message, span, nearest } of simulationOf(analysis).problems)
      yield {
        span,
        subject: field,
        message,
        fixes: () =>
          nearest
            ? [{ title: `Change to "${nearest}"`, safety: 'guess', edits: [replace(span, nearest)] }]
            : [],
      };
  },
};
