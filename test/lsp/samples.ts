export const TEAM = `
  ## Agents
  - Planner: plans the work
  - Reviewer: checks the plan

  ## Handoffs
  - Planner → Reviewer: the plan
`;

/** Its one error is `unknown-agent`. */
export const MISSPELT = TEAM.replace('→ Reviewer', '→ Reveiwer');

export const errorsOf = (diagnostics) =>
  diagnostics.filter(({ severity }) => severity === 1).map(({ code }) => code);
