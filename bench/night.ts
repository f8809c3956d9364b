// The memory that a server's game night takes: a Grand Prix, and then every game at once, at a human pace.
import { setTimeout as sleep } from 'node:timers/promises';
import { pick, SeededDice } from '../src/dice.ts';
import { HERO_IDS } from '../src/games/battle/rules/classes.ts';
import { SPECIES } from '../src/games/pet/rules/pet.ts';
import { type ChatMessage, snowflake } from '../src/playground/discord/chat-message.ts';
import type { ChatUser } from '../src/playground/discord/chat-user.ts';
import type { OptionValues } from '../src/playground/discord/command-data.ts';
import { answerTo, controlsOf, Rig, stranger } from './rig.ts';

const PLAYERS = 30;
const MINUTES = 2;
const THINKING_MS = 400;
const READ_EVERY_MS = 100;

const dice = new SeededDice(1);

async function playAllEvening(rig: Rig, user: ChatUser, grandPrix: ChatMessage, end: number): Promise<void> {
  const send = async (path: string, values?: OptionValues): Promise<ChatMessage> => {
    await sleep(THINKING_MS);
    return answerTo(rig.discord.command(user, path, values));
  };
  /** Until the card has no such control any more. */
  async function keepPressing(card: ChatMessage, actions: string[]): Promise<void> {
    for (;;) {
      const menu = card.components[0]?.components[0];
      const choice = menu && 'options' in menu ? [pick(dice, menu.options).value] : undefined;
      if ((await rig.press(card, pick(dice, actions), choice)) === undefined) return;
      await sleep(THINKING_MS);
    }
  }
  const race = (card: ChatMessage): Promise<void> => keepPressing(card, ['f1:gap']);
  const games = [
    async () => {
      const card = await send('pet create', { name: snowflake(), species: pick(dice, SPECIES) });
      await keepPressing(card, ['pet:feed', 'pet:play', 'pet:clean']);
    },
    async () => {
      await keepPressing(await send('battle start', { hero: pick(dice, HERO_IDS) }), ['battle:attack']);
      await send('report');
    },
    async () => {
      const card = await send('duel start', { opponent: rig.discord.botUser });
      await keepPressing(card, ['duel:pick']);
      await rig.press(card, 'duel:fight');
    },
    async () => race(await send('f1 start', { mode: 'daily' })),
    async () => {
      for (const path of ['mascot', 'profile']) await send(path);
      await send('leaderboard', { game: 'daily' });
    },
  ];
  await race(await answerTo(rig.discord.press(user, grandPrix, controlsOf(grandPrix, 'f1:join')[0] ?? '')));
  while (performance.now() < end) await pick(dice, games)();
}

async function measure(rig: Rig): Promise<object> {
  await sleep(2000);
  const idle = await rig.read();
  const opener = stranger();
  const grandPrix = await answerTo(rig.discord.command(opener, 'f1 gp'));
  const end = performance.now() + MINUTES * 60_000;
  const players = Array.from({ length: PLAYERS }, (_, seat) => ({
    ...opener,
    id: snowflake(),
    locale: seat % 2 === 0 ? 'en-US' : 'pt-BR',
  }));
  let [peak, playing] = [0, true];
  const evening = Promise.all(players.map((user) => playAllEvening(rig, user, grandPrix, end)))
    .then(() => rig.press(grandPrix, 'f1:close'))
    .finally(() => (playing = false));
  while (playing) {
    peak = Math.max(peak, (await rig.read()).anonymousMiB);
    await sleep(READ_EVERY_MS);
  }
  await evening;
  const last = await rig.read();
  return {
    idle: { 'anonymous MiB': Math.round(idle.anonymousMiB), 'RSS MiB': Math.round(idle.rssMiB) },
    peak: { 'anonymous MiB': Math.round(peak), 'RSS MiB': Math.round(last.peakRssMiB) },
  };
}

export async function benchNight(): Promise<void> {
  console.table(await Rig.run('fliperama', measure));
}
