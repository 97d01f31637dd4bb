import type { AlgorithmName } from '../../settings';
import type { Algorithm } from '../algorithm';
import { bounded } from './bounded';
import { directory } from './directory';
import { jump } from './jump';
import { kafka, modulo } from './modulo';
import { postgres } from './postgres';
import { range } from './range';
import { redis } from './redis';
import { rendezvous } from './rendezvous';
import { ketama, nginx, ring } from './rings';

export const ALGORITHMS: Readonly<Record<AlgorithmName, Algorithm>> = {
  ketama,
  nginx,
  redis,
  postgres,
  kafka,
  jump,
  ring,
  bounded,
  rendezvous,
  modulo,
  range,
  directory,
};
