/** @import { Locale, Setup } from '../protocol.ts' */
import { h } from './dom.js';
import { WORDS } from './words.js';

/** What a tab keeps for itself over a reload. @param {string} key */
export const recall = (key) => sessionStorage.getItem(`fliperama.${key}`) ?? '';

/** @param {string} key @param {string} value */
export const remember = (key, value) => sessionStorage.setItem(`fliperama.${key}`, value);

/** @param {string} tag @returns {Locale} */
const localeOf = (tag) => (tag.startsWith('pt') ? 'pt-BR' : 'en-US');

/** Who is playing in this tab and in what language, and what the server has told the page. */
export const session = {
  player: recall('player') || 'player1',
  locale: localeOf(recall('locale') || localStorage.getItem('fliperama.locale') || navigator.language),
  /** @type {Setup} */
  setup: {
    botId: '',
    botName: '',
    players: [],
    roles: [],
    channelId: '',
    commands: [],
    dataDir: '',
    uploadLimit: 0,
    nickLength: 0,
  },
};
remember('locale', session.locale);

export const words = () => WORDS[session.locale];

/** @param {string} name */
export function setPlayer(name) {
  session.player = name;
  remember('player', name);
}

/** A new tab starts in the language that was chosen last. @param {string} tag */
export function setLocale(tag) {
  session.locale = localeOf(tag);
  remember('locale', tag);
  localStorage.setItem('fliperama.locale', tag);
}

/** @param {string} id */
const playerWith = (id) => session.setup.players.find((player) => player.id === id);

/** @param {string} id */
export function nameOf(id) {
  const player = playerWith(id);
  if (player) return player.nick ?? `${words().player} ${player.seat}`;
  return id === session.setup.botId ? session.setup.botName : id;
}

/** The name of `@everyone` has its own at sign. @param {string} id */
export const roleName = (id) =>
  session.setup.roles.find((role) => role.id === id)?.name.replace('@', '') ?? id;

/** @param {string} id */
export const channelName = (id) => (id === session.setup.channelId ? words().channel : id);

/** @param {string | undefined} id */
export const isMe = (id) => id !== undefined && playerWith(id)?.name === session.player;

/** @param {string} id */
export function avatar(id) {
  const seat = playerWith(id)?.seat;
  return h('span', { class: `avatar seat-${seat}`, 'aria-hidden': 'true' }, `P${seat}`);
}
