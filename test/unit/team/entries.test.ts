import assert from 'node:assert/strict';
import { expectAgents, teamOf } from './read';

const table = (...rows) =>
  `## Agents\n\n| Agent | Duty |\n|-|-|\n${rows.map((row) => `| ${row} |\n`).join('')}`;
const TWO = ['`planner` | plans', '`scribe` | writes'];

describe('an entry with several names', () => {
  for (const joint of [' / ', ', ', ' & ', ' and '])
    it(`declares each of them, joined by "${joint}"`, () =>
      expectAgents(table(...TWO, `\`ios\`${joint}\`web\` | build`), ['planner', 'scribe', 'ios', 'web']));

  it('gives each of them its duties', async () => {
    const { agents } = await teamOf(
      '## Agents\n- **Planner**: plans\n- **Oak** and **Elm**: build the apps\n',
    );
    assert.deepEqual(
      agents.map(({ name, description }) => `${name}: ${description}`),
      ['Planner: plans', 'Oak: build the apps', 'Elm: build the apps'],
    );
  });

  it('leaves its lines to the first name, and declares nobody twice', async () => {
    const { agents } = await teamOf(table(...TWO, '`ios` / `scribe` / `web` | build'));
    assert.deepEqual(
      agents.map(({ declarations }) => declarations.map(({ notation }) => notation).join()),
      ['table', 'table', 'table', 'inline'],
    );
  });

  it('is one name if it is marked as one', () =>
    expectAgents(table(...TWO, '**Build / Release** | ships'), ['planner', 'scribe', 'Build / Release']));
});

describe('what stands among agents', () => {
  for (const row of ['**Back office** |', 'Total | 2', 'TBD | later', '`/tidy` (skill) | formats'])
    it(`leaves out the row "${row}"`, () => expectAgents(table(...TWO, row), ['planner', 'scribe']));

  it('keeps a job whose duties are not filled in', () =>
    expectAgents(table(...TWO, 'Tester |'), ['planner', 'scribe', 'Tester']));

  it('keeps rows that are all called skills', () =>
    expectAgents(table('Oak (skill) | plans', 'Elm (skill) | builds'), ['Oak', 'Elm']));

  it('keeps an agent whose name could title a standard section', () =>
    expectAgents(
      '## Agents\n### app-planner\nPlans.\n### app-coder\nBuilds.\n### app-test-author\nTries.\n',
      ['app-planner', 'app-coder', 'app-test-author'],
    ));

  it('takes no agents from remarks beside a roster', () =>
    expectAgents(
      table(...TWO) + '\n## Defaults\n- `fallback_agent` is unset\n- `planner` starts every run\n',
      ['planner', 'scribe'],
    ));
});

describe('a table of files', () => {
  const files = (...names) =>
    `## Contents\n\n| File | About |\n|-|-|\n${names.map((name) => `| \`${name}.md\` | text |\n`).join('')}`;

  it('is a roster if each is named for a job', () =>
    expectAgents(files('api-lead', 'planner', 'tester'), ['api-lead', 'planner', 'tester']));

  it('is none otherwise', () => expectAgents(files('planner', 'tester', 'glossary'), []));
});

describe('a script with a colon in its name', () => {
  it('is not an agent who is named as its first half', () =>
    expectAgents('## Notes for agents\n\n- `dev:web` starts the site\n- `dev:api` starts the server\n', []));
});

describe('long entries on lines that follow each other', () => {
  const DUTY = 'does its own part of the work with care. It reports when it is done';

  for (const line of ['NAME: DUTY', '**NAME** — DUTY', 'NAME - DUTY', '`NAME` (optional): DUTY'])
    it(`are not taken for one wrapped sentence: ${line}`, () => {
      const names = ['Planner', 'Coder', 'Tester'];
      const lines = names.map((name) => line.replace('NAME', name).replace('DUTY', DUTY));
      return expectAgents(`## Agents\n\n${lines.join('\n')}\n`, names);
    });

  it('keep the whole of a duty that is wrapped', async () => {
    const { agents } = await teamOf(
      '## Agents\n- Planner: splits the work and\n  orders it\n- Coder: codes\n',
    );
    assert.equal(agents[0].description, 'splits the work and orders it');
  });
});
