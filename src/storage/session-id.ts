import { randomBytes } from 'node:crypto';

/** Tells a game's buttons from those of earlier games. */
export const newSessionId = (): string => randomBytes(6).toString('base64url');
