import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Linter } from 'eslint';
import { noCycles } from '../../scripts/lint/no-cycles.mjs';

function complaintsOf(files) {
  const cwd = mkdtempSync(path.join(tmpdir(), 'agentsmd-cycles-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(cwd, name), text);
  const config = { files: ['*.ts'], plugins: { own: { rules: { noCycles } } }, rules: { 'own/noCycles': 2 } };
  const messages = new Linter({ cwd }).verify(files['a.ts'], config, path.join(cwd, 'a.ts'));
  rmSync(cwd, { recursive: true });
  return messages.map(({ message }) => message);
}

describe("the linter's rule against cycles", () => {
  const files = { 'a.ts': "import './b';", 'b.ts': "export * from './c';" };

  it('follows imports of types too', () =>
    assert.deepEqual(complaintsOf({ ...files, 'c.ts': "import type { A } from './a';" }), [
      'This import leads back here: b.ts → c.ts → a.ts.',
    ]));

  it('accepts imports that go one way', () => assert.deepEqual(complaintsOf({ ...files, 'c.ts': '' }), []));
});
