import type { Migration } from '../storage/open.ts';
import { VERSION_1 } from './version-1.ts';
import { VERSION_2 } from './version-2.ts';
import { VERSION_3 } from './version-3.ts';
import { VERSION_4 } from './version-4.ts';
import { VERSION_5 } from './version-5/index.ts';

/**
 * The schema's version is the number of steps applied. A released step is never edited: a change to the
 * tables, or to the JSON in a `state` column, is a new step.
 */
export const MIGRATIONS: readonly Migration[] = [VERSION_1, VERSION_2, VERSION_3, VERSION_4, VERSION_5];
