import profile from '../../models/romansh.isogloss.gz';
import { embeddedDetector } from './embedded.ts';

export type * from './types.ts';
export const { detect, detectMany, rank, segment, explain, languages, supports, createDetector } =
  embeddedDetector(profile);
