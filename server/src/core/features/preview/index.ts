export { graphOf, homeOf } from './graph';
export { changeFor } from './intents';
export { previewOf } from './preview';
