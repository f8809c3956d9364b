// Discord's `<t:seconds:style>`, which each reader sees in their own language and time zone.
import { h } from '../dom.js';
import { session } from '../session.js';

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ['year', 365 * 86_400_000],
  ['month', 30 * 86_400_000],
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
];

/** @param {number} time */
function fromNow(time) {
  const gap = time - Date.now();
  const [unit, length] = UNITS.find(([, ms]) => Math.abs(gap) >= ms) ?? ['second', 1000];
  return new Intl.RelativeTimeFormat(session.locale).format(Math.round(gap / length), unit);
}

/** @param {number} time @param {string} style */
export function timestamp(time, style) {
  if (style === 'R') return h('time', { 'data-relative': String(time) }, fromNow(time));
  return h(
    'time',
    {},
    new Date(time).toLocaleString(session.locale, { dateStyle: 'full', timeStyle: 'short' }),
  );
}

setInterval(() => {
  for (const element of document.querySelectorAll('[data-relative]')) {
    const text = fromNow(Number(element.getAttribute('data-relative')));
    if (element.textContent !== text) element.textContent = text;
  }
}, 1000);
