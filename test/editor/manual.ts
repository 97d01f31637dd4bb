import { dedent } from '../support/marked-text';

/** In the form in which manuals are published: one heading, titles as plain lines, and one misspelt agent. */
export const MANUAL = dedent(`
  # AGENTS.md
  Project: a harvest calendar for fruit growers, built by coding agents
  Agent roster and responsibilities:
  - Planner: turns a grower's request into small steps.
  - Builder: writes the code for one step at a time.
  - Tester: replays last season's harvest against each step.
  - Reviewer: reads the diff and accepts it or sends it back.
  Orchestrator: hands out requests and stops work that has stalled.
  Handoff rules:
  - Orchestrator -> Planner: one request.
  - Planner -> Builder: the numbered steps.
  - Builder -> Tester: a branch.
  - Tester -> Reveiwer: the replay log.
  - Reviewer -> Orchestrator: the verdict.
  Context, memory, and source-of-truth:
  - The calendar database is right whenever a note disagrees with it.
  Tool access and permission rules:
  - The Builder alone may push a branch.
  Architecture rules:
  - Ripening forecasts are pure functions of the weather record.
  File structure rules:
  - Each fruit has a folder of its own.
  Data, API, or integration rules:
  - Ask the weather service once an hour at most.
  Validation rules:
  - A picking date never precedes its blossom date.
  Security rules:
  - Growers' addresses stay out of the logs.
  Testing rules:
  - A mended forecast comes with the season that exposed it.
  Deployment rules:
  - Ship to one cooperative a week before the others.
  Human review and escalation rules:
  - Ask a person before moving a date that crews are booked for.
  Failure handling and rollback rules:
  - When a forecast job fails, keep showing yesterday's calendar.
  Things agents must not do:
  - Never delete a past season.
`);
