/** A manual in the form in which they are published: no headings, and no blank line before a title. */
export const PLAIN_MANUAL = `# AGENTS.md
Project: a seed library's lending desk
Agent roster:
- Planner: decides which packets to catalogue next
- Cataloguer: records each packet
- Reviewer: checks the entries against the labels
Supervisor: keeps the queue moving.
Handoff rules:
- Planner -> Cataloguer: the list of packets
- Cataloguer -> Reviewer: the new entries
Context and memory:
- The ledger is the source of truth.
Tool access:
- Only the scanner and the ledger.
Architecture rules:
- One ledger for all branches.
File structure rules:
- One file for each harvest.
Validation rules:
- Each packet has a year.
Security rules:
- Borrowers' names stay in the ledger.
Testing rules:
- Try each change on last year's harvest.
Deployment rules:
- Publish on Mondays.
Human review and escalation:
- Ask the librarian about rare seeds.
Failure handling:
- Put the packet back and say why.
Things agents must not do:
- Never guess a species.
`;
