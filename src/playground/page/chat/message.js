/** @import { Button, Menu } from '../../discord/schemas.ts' */
/** @import { Picture, ShownEmbed, ShownMessage } from '../../protocol.ts' */
import { commandAt } from '../composer/commands.js';
import { h } from '../dom.js';
import { avatar, isMe, nameOf, session, words } from '../session.js';
import { inlineMarkdown, markdown } from './markdown.js';
import { keyFor } from './race-keys.js';

const BUTTON_STYLES = ['primary', 'secondary', 'success', 'danger'];

/** @param {ShownMessage} message */
function origin({ userId, cause, command = '' }) {
  if (cause === 'post') return h('p', { hidden: true });
  const deed = [
    `${words().causes[cause]} `,
    cause === 'command' && h('span', { class: 'mention' }, `/${commandAt(command)?.label ?? command}`),
  ];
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

/** @param {NonNullable<ShownEmbed['fields']>[number]} field */
const field = ({ name, value, inline }) =>
  h(
    'div',
    { class: inline ? 'field inline' : 'field' },
    h('b', {}, ...inlineMarkdown(name)),
    h('div', { class: 'text' }, ...markdown(value)),
  );

/** @param {Picture} shown */
const picture = ({ url, width, height, alt }) =>
  h('img', { class: 'picture', src: url, width: String(width), height: String(height), alt });

/** @param {ShownEmbed} embed */
function embed({ color, author, title, description, fields = [], image, footer }) {
  const card = h(
    'div',
    { class: image ? 'embed illustrated' : 'embed' },
    h('b', { class: 'author' }, author?.name),
    h('b', { class: 'title' }, ...inlineMarkdown(title ?? '')),
    h('div', { class: 'text' }, ...markdown(description ?? '')),
    h('div', { class: 'fields' }, ...fields.map(field)),
    image && picture(image),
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

/** @param {Button} button @param {number} placeInRow */
function button({ style, custom_id, label, emoji, disabled }, placeInRow) {
  return h(
    'button',
    {
      type: 'button',
      class: BUTTON_STYLES[style - 1],
      'data-custom-id': custom_id,
      'aria-keyshortcuts': keyFor(custom_id, placeInRow),
      disabled,
    },
    emoji && h('span', { 'aria-hidden': label && 'true' }, emoji.name),
    label,
  );
}

/** @param {Menu} menu */
function menu({ custom_id, placeholder = words().choose, options, disabled }) {
  const chosen = options.find((option) => option.default);
  return h(
    'button',
    {
      type: 'button',
      class: chosen ? 'select chosen' : 'select',
      'data-menu-id': custom_id,
      'aria-haspopup': 'dialog',
      disabled,
    },
    chosen?.emoji && h('span', { 'aria-hidden': 'true' }, chosen.emoji.name),
    chosen?.label ?? placeholder,
  );
}

const onlyYou = () =>
  h(
    'small',
    {},
    `${words().onlyYou} · `,
    h('button', { type: 'button', 'data-dismiss': '' }, words().dismiss),
  );

/**
 * Even an empty part gets an element, so that redrawing a message keeps its buttons instead of replacing them.
 * @param {ShownMessage} message
 */
export function renderMessage(message) {
  const { id, ephemeral, pings, thinking, content, downloads, embeds, components } = message;
  const text = thinking
    ? [h('span', { class: 'thinking' }, `${session.setup.botName} ${words().thinking}`)]
    : markdown(content);
  const rows = components.map((row) =>
    h(
      'div',
      { class: 'row' },
      ...row.components.map((each, place) => ('options' in each ? menu(each) : button(each, place))),
    ),
  );
  const classes = ['message', ephemeral && 'private', pings.some(isMe) && 'pinged'];
  return h(
    'article',
    { id, class: classes.filter(Boolean).join(' '), 'aria-busy': thinking && 'true' },
    origin(message),
    byline(message),
    h('div', { class: 'text' }, ...text),
    h('div', { class: 'stack' }, ...downloads.map(download)),
    h('div', { class: 'stack' }, ...embeds.map(embed)),
    h('div', { class: 'stack rows' }, ...rows),
    ephemeral && onlyYou(),
  );
}
