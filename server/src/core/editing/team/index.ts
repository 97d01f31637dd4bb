export { addAgent } from './add-agent';
export { addHandoff } from './add-handoff';
export { addTeam } from './add-team';
export { respell } from './respell';
