import assert from 'node:assert/strict';
import { decodeString } from 'micromark-util-decode-string';
import { graphOf as graphOfTeam } from '../../../server/src/core';
import { FORMAT_NAMES } from '../../../server/src/drawing/formats';
import { writeGraph } from '../../../server/src/drawing/write';
import { analyze } from '../../support/analyze';
import { BAKERY } from '../../support/teams';
import { AWKWARD, awkwardGraph, graphOf } from './graphs';

/** Graphviz itself, compiled to WebAssembly. */
const graphviz = async () => (await import('@viz-js/viz')).instance();

async function readBack(graph) {
  const { team } = await analyze(
    `## Agent handoffs\n\n\`\`\`mermaid\n${writeGraph(graph, 'mermaid')}\`\`\`\n`,
  );
  return graphOfTeam(team);
}

const kindsOf = ({ agents }) => Object.fromEntries(agents.map(({ name, kind }) => [name, kind]));

describe('writeGraph', () => {
  it('writes DOT in which Graphviz draws every name and label as it is', async () => {
    const svg = (await graphviz()).renderString(writeGraph(awkwardGraph, 'dot'), { format: 'svg' });
    const drawn = Array.from(svg.matchAll(/>([^<]*)<\/text>/g), ([, text]) =>
      decodeString(text.replaceAll('\\', '&#92;')),
    );
    assert.deepEqual(drawn.sort(), [...AWKWARD, ...AWKWARD, 'Any agent'].sort());
  });

  it('writes DOT that Graphviz reads, however long a label is', async () => {
    const dot = writeGraph(graphOf([`A > B: ${'é"'.repeat(9000)}`]), 'dot');
    assert.equal((await graphviz()).render(dot, { format: 'canon' }).status, 'success');
  });

  it('writes Mermaid that reads back as the same graph', async () => {
    for (const graph of [graphOfTeam((await analyze(BAKERY)).team), awkwardGraph]) {
      const read = await readBack(graph);
      assert.deepEqual(read.handoffs, graph.handoffs);
      assert.deepEqual(kindsOf(read), kindsOf(graph));
    }
  });

  for (const format of FORMAT_NAMES) {
    it(`leaves no control character in ${format}`, () =>
      assert.doesNotMatch(
        writeGraph(graphOf(['A\x1b[2J > B\x9b: bell\x07\u202e']), format),
        /[^\P{Cc}\n]|\u202e/u,
      ));
  }

  it('refuses an SVG past the limit, and still writes the others', () => {
    const huge = graphOf(
      [],
      Array.from({ length: 301 }, (_, index) => `A${index}`),
    );
    assert.throws(() => writeGraph(huge, 'svg'), /301 agents, and at most 300/);
    assert.match(writeGraph(huge, 'dot'), /"A300"/);
  });
});
