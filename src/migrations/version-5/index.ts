import { ERASURES } from './erasures.ts';
import { LOGS } from './logs.ts';
import { RACES } from './races.ts';
import { SCORES } from './scores.ts';

/** Each part concerns tables or documents of its own, so their order does not matter. */
export const VERSION_5 = [ERASURES, LOGS, RACES, SCORES].join('');
