/** @import { Button, Embed } from '../discord/schemas.ts' */
/** @import { ShownMessage } from '../protocol.ts' */
import { commandAt } from './commands.js';
import { h } from './dom.js';
import { inlineMarkdown, markdown } from './markdown.js';
import { nameOf, seatOf, session, words } from './session.js';

const BUTTON_STYLES = ['primary', 'secondary', 'success', 'danger'];

/** @param {string} id */
export const avatar = (id) =>
  h('span', { class: `avatar seat-${seatOf(id)}`, 'aria-hidden': 'true' }, `P${seatOf(id)}`);

/** @param {ShownMessage} message */
function origin({ userId, command }) {
  const deed = command
    ? [`${words().used} `, h('span', { class: 'mention' }, `/${commandAt(command)?.label ?? command}`)]
    : [words().pressed];
  return h('p', { class: 'origin' }, avatar(userId), h('b', {}, nameOf(userId)), ' ', ...deed);
}

/** @param {ShownMessage} message */
function byline({ sentAt }) {
  const time = new Date(sentAt).toLocaleTimeString(session.locale, { timeStyle: 'short' });
  return h(
    'p',
    { class: 'byline' },
    h('img', { src: '/icon.svg', alt: '' }),
    h('b', {}, session.setup.botName),
    h('span', { class: 'badge' }, words().app),
    h('time', {}, time),
  );
}

/** @param {NonNullable<Embed['fields']>[number]} field */
const field = ({ name, value, inline }) =>
  h(
    'div',
    { class: inline ? 'field inline' : 'field' },
    h('b', {}, ...inlineMarkdown(name)),
    h('div', { class: 'text' }, ...markdown(value)),
  );

/** @param {Embed} embed */
function embed({ color, author, title, description, fields = [], image, footer }) {
  const card = h(
    'div',
    { class: image ? 'embed illustrated' : 'embed' },
    h('b', { class: 'author' }, author?.name),
    h('b', { class: 'title' }, ...inlineMarkdown(title ?? '')),
    h('div', { class: 'text' }, ...markdown(description ?? '')),
    h('div', { class: 'fields' }, ...fields.map(field)),
    image && h('img', { src: image.url, alt: words().picture }),
    footer && h('small', {}, footer.text),
  );
  if (color !== undefined) card.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return card;
}

/** @param {ShownMessage['downloads'][number]} file */
function download({ name, size, url }) {
  const kilobytes = (size / 1024).toLocaleString(session.locale, { maximumFractionDigits: 2 });
  return h(
    'a',
    { class: 'download', href: url, download: name, 'aria-label': `${words().download} ${name}` },
    h('span', {}, name),
    h('small', {}, `${kilobytes} KB`),
  );
}

/** @param {Button} button */
const button = ({ style, custom_id, label, emoji, disabled }) =>
  h(
    'button',
    { type: 'button', class: BUTTON_STYLES[style - 1], 'data-custom-id': custom_id, disabled },
    emoji && h('span', { 'aria-hidden': label && 'true' }, emoji.name),
    label,
  );

/**
 * Every part has its place even when it is empty, so that an edit finds the buttons where they were.
 * @param {ShownMessage} message
 */
export function renderMessage(message) {
  const { id, ephemeral, thinking, content, downloads, embeds, components } = message;
  const text = thinking
    ? [h('span', { class: 'thinking' }, `${session.setup.botName} ${words().thinking}`)]
    : markdown(content);
  const rows = components.map((row) =>
    h('div', { class: 'row' }, ...row.components.filter((each) => each.type === 2).map(button)),
  );
  return h(
    'article',
    { id, class: ephemeral ? 'message private' : 'message', 'aria-busy': thinking && 'true' },
    origin(message),
    byline(message),
    h('div', { class: 'text' }, ...text),
    h('div', { class: 'stack' }, ...downloads.map(download)),
    h('div', { class: 'stack' }, ...embeds.map(embed)),
    h('div', { class: 'stack' }, ...rows),
    ephemeral && h('small', { class: 'only-you' }, words().onlyYou),
  );
}
