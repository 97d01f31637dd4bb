import type { Features } from '../feature';
import { moveSectionActions } from './move-section';

export const loadingFeatures: Features = { actions: moveSectionActions };
