import type { Features } from '../feature';

export const loadingFeatures: Features = {};
