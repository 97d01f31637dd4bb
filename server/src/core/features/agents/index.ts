import type { Features } from '../feature';

export const agentFeatures: Features = {};
