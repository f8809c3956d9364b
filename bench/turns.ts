import { setTimeout as sleep } from 'node:timers/promises';
import { pick, SeededDice } from '../src/dice.ts';
import { HERO_IDS } from '../src/games/battle/rules/classes.ts';
import { SPECIES } from '../src/games/pet/rules/pet.ts';
import type { ChatMessage } from '../src/playground/discord/chat-message.ts';
import { rounded } from './figures.ts';
import { answerTo, type BotName, Rig, stranger } from './rig.ts';

const PLAYERS = 40;
const SECONDS = 8;
const RUNS = 3;

const dice = new SeededDice(1);

/** Plays one whole game as a new user, and resolves to its number of turns. */
type Play = (rig: Rig) => Promise<number>;

async function playOut(
  card: ChatMessage,
  turn: (card: ChatMessage) => Promise<number | undefined>,
): Promise<number> {
  let turns = 1;
  while ((await turn(card)) !== undefined) turns++;
  return turns;
}

const pet: Play = async (rig) =>
  playOut(
    await answerTo(
      rig.discord.command(stranger(), 'pet create', { name: 'Rex', species: pick(dice, SPECIES) }),
    ),
    (card) => rig.press(card, `pet:${pick(dice, ['feed', 'play', 'clean'])}`),
  );

const battle: Play = async (rig) => {
  const user = stranger();
  const card = await answerTo(
    rig.discord.command(user, 'battle start', { nickname: user.id, hero: pick(dice, HERO_IDS) }),
  );
  return playOut(card, () => rig.press(card, 'battle:attack'));
};

const duel: Play = async (rig) =>
  playOut(
    await answerTo(rig.discord.command(stranger(), 'duel start', { opponent: rig.discord.botUser })),
    (card) => {
      const menu = card.components[0]?.components[0];
      return menu && 'options' in menu
        ? rig.press(card, 'duel:pick', [pick(dice, menu.options).value])
        : rig.press(card, 'duel:fight');
    },
  );

const sprint: Play = async (rig) =>
  playOut(await answerTo(rig.discord.command(stranger(), 'f1 start', { mode: 'daily' })), (card) =>
    rig.press(card, 'f1:gap'),
  );

const FIGURES = ['start-up CPU ms', 'idle MiB', 'CPU ms a turn', 'busy MiB'] as const;
type Figures = Record<(typeof FIGURES)[number], number>;

const measure = (bot: BotName, play: Play): Promise<Figures> =>
  Rig.run(bot, async (rig) => {
    await sleep(2000);
    const idle = await rig.read();
    const end = performance.now() + SECONDS * 1000;
    const seats = Array.from({ length: PLAYERS }, async () => {
      let turns = 0;
      while (performance.now() < end) turns += await play(rig);
      return turns;
    });
    const turns = (await Promise.all(seats)).reduce((sum, each) => sum + each);
    const busy = await rig.read();
    return {
      'start-up CPU ms': idle.cpuMs,
      'idle MiB': idle.rssMiB,
      'CPU ms a turn': (busy.cpuMs - idle.cpuMs) / turns,
      'busy MiB': busy.rssMiB,
    };
  });

/** Each side's best of three, as a ratio to the bare bot's. They take turns, so a busy spell falls on all. */
export async function benchTurns(): Promise<void> {
  const sides = [
    ['bare', 'bare', pet],
    ['pets', 'fliperama', pet],
    ['sprints', 'fliperama', sprint],
    ['battles', 'fliperama', battle],
    ['duels', 'fliperama', duel],
  ] as const;
  const runs: [string, Figures][] = [];
  for (let run = 0; run < RUNS; run++)
    for (const [side, bot, play] of sides) runs.push([side, await measure(bot, play)]);
  const best = (side: string, figure: keyof Figures): number =>
    Math.min(...runs.flatMap(([name, figures]) => (name === side ? figures[figure] : [])));
  const rowOf = (side: string): object =>
    Object.fromEntries(
      FIGURES.map((figure) => [
        figure,
        `${rounded(best(side, figure))} (${(best(side, figure) / best('bare', figure)).toFixed(2)})`,
      ]),
    );
  console.table(Object.fromEntries(sides.map(([side]) => [side, rowOf(side)])));
}
