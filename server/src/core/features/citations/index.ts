import type { Features } from '../feature';

export const citationFeatures: Features = {};
