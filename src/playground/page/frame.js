// What stands around the chat: the sidebar with its switches, and the welcome above the first message.
import { commandAt } from './commands.js';
import { byId, h, morphChildren } from './dom.js';
import { avatar } from './message.js';
import { isMe, nameOf, session, words } from './session.js';
import { WORDS } from './words.js';

/** Only those that the bot has registered are shown. */
const SUGGESTIONS = { 'pet create': '🐾', 'battle start': '⚔️', 'f1 start': '🏎️', help: '📖' };

/** @param {string} title @param {string} kind @param {Node[]} children */
const group = (title, kind, children) =>
  h('div', { class: kind, role: 'group', 'aria-label': title }, h('h2', {}, title), ...children);

function sidebar() {
  const { playAs, languages, keys, keyCommands, keyComplete, keySend, keySteer, standIn, staysHere } =
    words();
  const players = session.setup.players.map(({ id, name }) =>
    h(
      'button',
      { 'data-player': name, 'aria-pressed': String(isMe(id)), 'aria-label': nameOf(id) },
      avatar(id),
      h('span', { class: 'wide' }, nameOf(id)),
    ),
  );
  const locales = Object.entries(WORDS).map(([lang, { language, languageShort }]) =>
    h(
      'button',
      { lang, 'data-locale': lang, 'aria-pressed': String(lang === session.locale), 'aria-label': language },
      h('span', { class: 'code' }, languageShort),
      h('span', { class: 'wide' }, language),
    ),
  );
  /** @param {string} effect @param {string[]} caps */
  const shortcut = (effect, ...caps) =>
    h('p', {}, h('span', {}, effect), ...caps.map((cap) => h('kbd', {}, cap)));
  return [
    h('h1', {}, h('img', { src: '/icon.svg', alt: '' }), session.setup.botName),
    group(playAs, 'switch', players),
    group(languages, 'switch', locales),
    group(keys, 'keys wide', [
      shortcut(keyCommands, '/'),
      shortcut(keyComplete, 'Tab'),
      shortcut(keySend, 'Enter'),
      shortcut(keySteer, '←', '↑', '→'),
    ]),
    h('p', { class: 'stand-in wide' }, h('b', {}, standIn), staysHere),
  ];
}

function welcome() {
  const suggestions = Object.entries(SUGGESTIONS).flatMap(([path, emoji]) => {
    const command = commandAt(path);
    if (!command) return [];
    return h(
      'button',
      { 'data-command': path },
      h('span', { 'aria-hidden': 'true' }, emoji),
      h('b', {}, `/${command.label}`),
      h('small', {}, command.description),
    );
  });
  return [
    h('h2', {}, words().welcome),
    h('p', {}, words().about),
    h('div', { class: 'suggestions' }, ...suggestions),
    h('small', {}, `${words().logs} `, h('code', {}, session.setup.dataDir)),
  ];
}

export function redrawFrame() {
  document.documentElement.lang = session.locale;
  morphChildren(byId('sidebar', HTMLElement), sidebar());
  morphChildren(byId('welcome', HTMLElement), welcome());
}
