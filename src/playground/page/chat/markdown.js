// Draws the part of Discord's markdown that the bot writes. Libraries get it wrong, because it is not CommonMark:
// every line break counts, a plain line ends a list, `__` underlines, and HTML and entities are only text.
import { h } from '../dom.js';
import { channelName, nameOf, roleName } from '../session.js';
import { timestamp } from './timestamp.js';

/** @typedef {[pattern: RegExp, render: (...groups: string[]) => Node | string]} Rule */

/** @param {'strong' | 'em' | 'u' | 's'} tag @returns {Rule[1]} */
const wrap = (tag) => (inner) => h(tag, {}, ...parse(inner, INLINE));

/** @param {string} name */
const mention = (name) => h('span', { class: 'mention' }, name);

/** @param {string} lines */
const items = (lines) =>
  lines
    .trimEnd()
    .split('\n')
    .map((line) => h('li', {}, ...parse(line.replace(/^ *[-*] +/, ''), INLINE)));

/** The first rule that matches wins. @type {Rule[]} */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/```(?:[\w+-]+\n)?\n*(.+?)\n*```\n?/sy, (code) => h('pre', {}, code)],
  [/(``?)(.*?[^`])\1(?!`)/sy, (_, code) => h('code', {}, code)],
  [/<@!?(\d+)>/y, (id) => mention(`@${nameOf(id)}`)],
  [/<@&(\d+)>/y, (id) => mention(`@${roleName(id)}`)],
  [/<#(\d+)>/y, (id) => mention(`#${channelName(id)}`)],
  [/<t:(\d{1,12}):([FR])>/y, (seconds, style) => timestamp(Number(seconds) * 1000, style)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap('u')],
  [/\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/sy, wrap('em')],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, wrap('em')],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrap('s')],
];

/** @type {Rule[]} */
const BLOCKS = [
  [/^-# +(.+)\n?/my, (line) => h('small', {}, ...parse(line, INLINE))],
  [/((?:^ *[-*] +.+\n?)+)/my, (lines) => h('ul', {}, ...items(lines))],
];

/** @param {string} text @param {number} at @param {Rule[]} rules */
function tokenAt(text, at, rules) {
  for (const [pattern, render] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return { length: match[0].length, part: render(...match.slice(1)) };
  }
  return { length: 1, part: text.charAt(at) };
}

/** @param {string} text @param {Rule[]} rules @returns {(Node | string)[]} */
function parse(text, rules) {
  /** @type {(Node | string)[]} */
  const parts = [];
  for (let at = 0; at < text.length; ) {
    const { length, part } = tokenAt(text, at, rules);
    const last = parts.at(-1);
    if (typeof part === 'string' && typeof last === 'string') parts[parts.length - 1] = last + part;
    else parts.push(part);
    at += length;
  }
  return parts;
}

/** @param {string} text */
export const markdown = (text) => parse(text, [...BLOCKS, ...INLINE]);

/** For titles and field names, which have no lists or small print. @param {string} text */
export const inlineMarkdown = (text) => parse(text, INLINE);
