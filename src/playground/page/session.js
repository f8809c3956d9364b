/** @import { Locale, Setup } from '../protocol.ts' */
import { WORDS } from './words.js';

/** @param {string | null} tag @returns {Locale} */
const localeOf = (tag) => (tag?.startsWith('pt') ? 'pt-BR' : 'en-US');

/** Who is playing and in what language, both kept over a reload, and what the server has told the page. */
export const session = {
  player: localStorage.getItem('fliperama.player') ?? 'player1',
  locale: localeOf(localStorage.getItem('fliperama.locale') ?? navigator.language),
  /** @type {Setup} */
  setup: { botName: '', players: [], commands: [], dataDir: '', uploadLimit: 0 },
};

export const words = () => WORDS[session.locale];

/** @param {string} name */
export function setPlayer(name) {
  session.player = name;
  localStorage.setItem('fliperama.player', name);
}

/** @param {string} tag */
export function setLocale(tag) {
  session.locale = localeOf(tag);
  localStorage.setItem('fliperama.locale', tag);
}

/** Counts from 1. @param {string} id */
export const seatOf = (id) => session.setup.players.findIndex((player) => player.id === id) + 1;

/** @param {string} id */
export const nameOf = (id) => (seatOf(id) ? `${words().player} ${seatOf(id)}` : id);

/** @param {string} id */
export const isMe = (id) => session.setup.players[seatOf(id) - 1]?.name === session.player;
