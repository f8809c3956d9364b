// What stands around the chat: the sidebar with its switches, and the welcome above the first message.
/** @import { Player } from '../protocol.ts' */
import { messages } from './chat/messages.js';
import { GAP_KEYS, RACE_KEYS } from './chat/race-keys.js';
import { commandAt } from './composer/commands.js';
import { byId, h, morphChildren } from './dom.js';
import { avatar, isMe, nameOf, recall, remember, session, words } from './session.js';
import { WORDS } from './words.js';

/** The commands that the welcome suggests, if the bot has registered them. */
const SUGGESTIONS = {
  'pet create': '🐾',
  'battle start': '⚔️',
  'f1 start': '🏎️',
  'duel start': '🤺',
  'f1 gp': '🏁',
  help: '📖',
};

/** @param {string} title @param {string} kind @param {Node[]} children */
const group = (title, kind, children) =>
  h('div', { class: kind, role: 'group', 'aria-label': title }, h('h2', {}, title), ...children);

/** How many messages have pinged a player since this tab last played as them. @param {Player} player */
function unseenPings({ id, name }) {
  const pinging = [...messages.values()].filter(({ pings }) => pings.includes(id));
  const newest = pinging.at(-1);
  if (isMe(id) && newest) remember(`seen.${name}`, newest.id);
  return pinging.filter((message) => BigInt(message.id) > BigInt(recall(`seen.${name}`))).length;
}

/** @param {Player} player */
function playerSwitch(player) {
  const { id, name, moderator } = player;
  const pings = unseenPings(player);
  const notes = [moderator && words().moderator, pings > 0 && `${words().mentions}: ${pings}`];
  return h(
    'button',
    {
      'data-player': name,
      'aria-pressed': String(isMe(id)),
      'aria-label': nameOf(id),
      title: notes.filter(Boolean).join(' · ') || undefined,
    },
    avatar(id),
    h('span', { class: 'wide name' }, nameOf(id)),
    moderator && h('span', { class: 'role' }, h('span', { class: 'wide' }, words().moderator)),
    pings > 0 && h('span', { class: 'count' }, String(pings)),
  );
}

/** @param {string} effect @param {string[]} caps */
const shortcut = (effect, ...caps) =>
  h('p', {}, h('span', {}, effect), ...caps.map((cap) => h('kbd', {}, cap)));

/** The keys of a race take the place of the others while the chat holds one. */
function keys() {
  const { keyCommands, keyComplete, keySend, keyRecall, controls, space } = words();
  const typing = [
    shortcut(keyCommands, '/'),
    shortcut(keyComplete, 'Tab'),
    shortcut(keySend, 'Enter'),
    shortcut(keyRecall, '↑'),
  ];
  const driving = RACE_KEYS.map(({ control, cap = space }) => shortcut(controls[control], cap));
  return [
    group(words().keys, 'keys typing wide', typing),
    group(words().raceKeys, 'keys driving wide', driving),
    group(words().sprintKeys, 'keys sprinting wide', [shortcut(words().takeGap, ...GAP_KEYS)]),
  ];
}

function sidebar() {
  const { playAs, languages, standIn, staysHere } = words();
  const locales = Object.entries(WORDS).map(([lang, { language, languageShort }]) =>
    h(
      'button',
      { lang, 'data-locale': lang, 'aria-pressed': String(lang === session.locale), 'aria-label': language },
      h('span', { class: 'code' }, languageShort),
      h('span', { class: 'wide' }, language),
    ),
  );
  return [
    h('h1', {}, h('img', { src: '/icon.svg', alt: '' }), session.setup.botName),
    group(playAs, 'switch', session.setup.players.map(playerSwitch)),
    group(languages, 'switch', locales),
    ...keys(),
    h('p', { class: 'stand-in wide' }, h('b', {}, standIn), staysHere),
  ];
}

/** @param {string} line @param {string} emoji @param {string} title @param {string} description */
const suggestion = (line, emoji, title, description) =>
  h(
    'button',
    { 'data-command': line },
    h('span', { 'aria-hidden': 'true' }, emoji),
    h('b', {}, title),
    h('small', {}, description),
  );

function welcome() {
  const daily =
    commandAt('f1 start') && suggestion('f1 start daily', '📅', words().daily, words().aboutDaily);
  const suggestions = Object.entries(SUGGESTIONS).flatMap(([path, emoji]) => {
    const command = commandAt(path);
    return command ? suggestion(path, emoji, `/${command.label}`, command.description) : [];
  });
  return [
    h('h2', {}, words().welcome),
    h('p', {}, words().about),
    h('div', { class: 'suggestions' }, daily, ...suggestions),
    h('small', {}, words().together),
    h('small', {}, `${words().logs} `, h('code', {}, session.setup.dataDir)),
  ];
}

export const redrawSidebar = () => morphChildren(byId('sidebar', HTMLElement), sidebar());

export function redrawFrame() {
  document.documentElement.lang = session.locale;
  redrawSidebar();
  morphChildren(byId('welcome', HTMLElement), welcome());
}
