import { arrowHandoffs } from './arrows';
import { configHandoffs } from './config';
import { delegationHandoffs } from './delegations';
import { fieldHandoffs } from './fields';
import type { HandoffReader, Link } from './link';
import { withPresumedEnds } from './presumption';
import type { Scene } from './scene';
import { sentenceHandoffs } from './sentences';
import { stepHandoffs } from './steps';
import { successionHandoffs } from './successions';
import { tableHandoffs } from './tables';
import { verticalHandoffs } from './vertical';

/** The most explicit first: where two read the same handoff in one place, the first is kept. */
const READERS: readonly HandoffReader[] = [
  arrowHandoffs,
  tableHandoffs,
  fieldHandoffs,
  configHandoffs,
  verticalHandoffs,
  sentenceHandoffs,
  delegationHandoffs,
  successionHandoffs,
  stepHandoffs,
];

export const readLinks = (scene: Scene): Link[] =>
  withPresumedEnds(
    scene,
    READERS.flatMap((read) => read(scene)),
  );
