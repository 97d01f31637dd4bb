// This runs in the editor because that is where the real Markdown grammar is, which ours is injected into.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { extensions } from 'vscode';
import { createOnigScanner, createOnigString, loadWASM } from 'vscode-oniguruma';
import { parseRawGrammar, Registry } from 'vscode-textmate';
import { drawMarkers, readMarkers } from '../support/marked-text';

const grammars = ['vscode.markdown', 'vscode.yaml', 'agentsmd.agentsmd'].flatMap((id) => {
  const { extensionPath, packageJSON } = extensions.getExtension(id);
  return packageJSON.contributes.grammars.map((one) => ({
    ...one,
    path: path.join(extensionPath, one.path),
  }));
});

const wasm = readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm'));
const registry = new Registry({
  onigLib: loadWASM(wasm).then(() => ({ createOnigScanner, createOnigString })),
  getInjections: (scope) =>
    grammars.filter((one) => one.injectTo?.includes(scope)).map((one) => one.scopeName),
  async loadGrammar(scope) {
    const grammar = grammars.find((one) => one.scopeName === scope);
    return grammar && parseRawGrammar(readFileSync(grammar.path, 'utf8'), grammar.path);
  },
});

/** Each token whose innermost scope is ours has to be marked with the first word of that scope. */
async function expectScopes(marked, shown = /^(?!meta).*\.agentsmd$/) {
  const { text, markers } = readMarkers(marked);
  const markdown = await registry.loadGrammar('text.html.markdown');
  const found = [];
  let [state, offset] = [null, 0];
  for (const line of text.split('\n')) {
    const { tokens, ruleStack } = markdown.tokenizeLine(line, state);
    for (const { startIndex, endIndex, scopes } of tokens.filter((token) => shown.test(token.scopes.at(-1))))
      found.push({
        span: { start: offset + startIndex, end: offset + endIndex },
        label: scopes.at(-1).split('.')[0],
      });
    [state, offset] = [ruleStack, offset + line.length + 1];
  }
  assert.equal(drawMarkers(text, found), drawMarkers(text, markers));
}

describe('the injected grammar', () => {
  it('colours a directive and its rules, but not its reason', () =>
    expectScopes(`
      <!-- agentsmd-disable-next-line missing-path, secret -- it is generated -->
           ^^^^^^^^^^^^^^^^^^^^^^^^^^ keyword
                                      ^^^^^^^^^^^^ entity
                                                    ^^^^^^ entity
      Plain text again.

      - An item
        <!--agentsmd-enable-->
            ^^^^^^^^^^^^^^^ keyword
    `));

  it('colours a profile, and marks one that does not exist', () =>
    expectScopes(
      `
      <!-- agentsmd profile: manual -->
                             ^^^^^^ constant
      <!-- agentsmd profile: novel -->
                             ^^^^^ invalid
      `,
      /profile\.agentsmd$/,
    ));

  it('leaves prose, other comments and code alone', () =>
    expectScopes(`
      Write agentsmd-disable or \`<!-- agentsmd-disable -->\`, then Planner → Reviewer.

      <!-- see agentsmd-disable -->
      <!-- agentsmd-disabled -->

      \`\`\`markdown
      <!-- agentsmd-disable -->
      \`\`\`
    `));

  it("leaves a simulation's settings to the YAML grammar", () =>
    expectScopes(
      `
      \`\`\`yaml agentsmd
      nodes: 4
      ^^^^^ entity
      \`\`\`
      `,
      /^entity\.name\.tag\.yaml$/,
    ));
});
