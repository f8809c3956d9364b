import { isolate } from '../text/names.ts';

/**
 * Makes one line of anybody's text show as typed. discord.js's escapeMarkdown lets mentions, quotes and
 * some links through, and a backslash is harmless before any punctuation, so all of it gets one.
 */
export function escapeMarkdown(text: string): string {
  return isolate(text).replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

/** Discord shows this as "in 5 minutes", in the reader's language, and keeps it up to date. */
export const relativeTime = (time: number): string => `<t:${Math.ceil(time / 1000)}:R>`;

/** Discord shows this as a weekday, a date and a time, in the reader's own time zone. */
export const fullTime = (time: number): string => `<t:${Math.ceil(time / 1000)}:F>`;
