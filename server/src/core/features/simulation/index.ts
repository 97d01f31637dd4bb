import type { Features } from '../feature';

export const simulationFeatures: Features = {};
