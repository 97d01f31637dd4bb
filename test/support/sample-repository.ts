import { PLAIN_MANUAL } from './plain-manual';

export const SAMPLE_FILES = {
  'package.json': '{ "scripts": { "build": "tsc", "test": "mocha" } }',
  'package-lock.json': '',
  'src/ledger.ts': '',
  'src/desk.ts': '',
  'docs/données.md': '# Données',
};

/** A manual with a little of every notation, and a mistake for each group of rules. */
export const SAMPLE = `${PLAIN_MANUAL.replace(/Security.*\n.*\n/, '')
  .replace('- Reviewer:', '- Rédactrice: writes the packet\'s "story" - in French\n- Reviewer:')
  .replace(
    'Context and',
    '- Reviewer -> Archivist: the signed page\n- Once Planner has a list, pass it to Rédactrice\nContext and',
  )}
## Working on the code

- The entry point is \`src/desk.ts\`, and sums are in \`src/totals.ts\`. See [the data](docs/données.md).
  - Run \`npm run bundle\` on {{the release day}}.

| From | To | Payload |
| --- | --- | --- |
| Rédactrice | Reviewer | the story |

\`\`\`sh
npm test
\`\`\`

\`\`\`mermaid
flowchart LR
  Planner --> Cataloguer --> Reviewer
\`\`\`
`;
