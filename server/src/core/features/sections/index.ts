import type { Features } from '../feature';

export const sectionFeatures: Features = {};
