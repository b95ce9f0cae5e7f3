export type * from './lab/types.js';
