export { graphOf, homeOf } from './graph';
export { changeFor, outcomeOf } from './intents';
export { previewOf } from './preview';
