// The longest that a bystander waits for /help while one user brings on each heavy job.
import { once } from 'node:events';
import { appendFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openArcade } from '../src/arcade.ts';
import { adoptPet } from '../src/games/pet/rules/species.ts';
import { createLogger } from '../src/logger.ts';
import type { ChatMessage } from '../src/playground/discord/chat-message.ts';
import type { ChatUser } from '../src/playground/discord/chat-user.ts';
import type { OptionValues } from '../src/playground/discord/command-data.ts';
import { rounded } from './figures.ts';
import { answerTo, controlOf, Rig, stranger } from './rig.ts';

const ROW = '14/11/2023;Guerreiro;GANHOU;Morto Vivo;12\n';
const ATTACHMENT_BYTES = 10 * 2 ** 20;
const PETS_EACH = 10_000;
const COLLECTORS = 100;
const LOGS = 20_000;
const collector = stranger();

/** A million pets in a database of some 500 MiB, 20,000 logs, and logs of 9 MiB and of a million rows. */
async function prepare(dataDir: string): Promise<void> {
  const arcade = openArcade({ dataDir, tickMs: 1000 }, createLogger('silent'));
  const { graveyard } = arcade.games.pet.pets;
  const { state } = adoptPet('Rex', 'dog');
  for (const { id } of [collector, ...Array.from({ length: COLLECTORS - 1 }, stranger)]) {
    arcade.database.transaction(() => {
      for (let pet = 0; pet < PETS_EACH; pet++) {
        const lastTurn = Array(4).fill({ type: 'life', cause: 'starving', change: -10 });
        graveyard.bury(id, {
          id: 'grave',
          guildId: null,
          pet: { ...state, name: `Rex ${pet}`, death: 'oldAge' },
          lastTurn,
        });
      }
    });
  }
  await arcade.close();
  for (let log = 0; log < LOGS; log++) writeFileSync(join(dataDir, `log${log}.csv`), ROW);
  writeFileSync(join(dataDir, 'long.csv'), ROW.repeat(1e6));
  writeFileSync(join(dataDir, 'large.csv'), ROW.repeat(220_000));
}

function jobsOn(rig: Rig): Record<string, () => Promise<unknown>> {
  const { discord, dataDir } = rig;
  async function run(user: ChatUser, path: string, values?: OptionValues): Promise<ChatMessage> {
    const message = await answerTo(discord.command(user, path, values));
    while (message.revision === 0) await once(discord, 'message');
    return message;
  }
  const attach = (pattern: string): Promise<unknown> =>
    run(stranger(), 'report', {
      file: discord.attach('log.csv', Buffer.alloc(ATTACHMENT_BYTES, pattern, 'latin1')),
    });
  async function erase(user: ChatUser): Promise<void> {
    const question = await run(user, 'privacy delete');
    await rig.press(question, 'privacy:confirm');
    while (controlOf(question, 'privacy:confirm')) await once(discord, 'message');
  }
  async function fight(user: ChatUser, values: OptionValues): Promise<void> {
    await rig.press(await run(user, 'battle start', { hero: 'warrior', ...values }), 'battle:auto');
  }
  return {
    nothing: () => sleep(3000),
    'a new nickname beside 20,000 logs': async () => {
      for (let users = 0; users < 20; users++) await fight(stranger(), {});
    },
    'attach 10 MiB of escape codes': () => attach(`a;b;\x1b${';#'.repeat(2000)};d;1\n`),
    'attach 10 MiB of one-letter lines': () => attach('\xe9\n'),
    'report a million rows': () => run(stranger(), 'report', { nickname: 'long' }),
    'download 9 MiB, 60 times': async () => {
      const report = await run(stranger(), 'report', { nickname: 'large' });
      for (let presses = 0; presses < 60; presses++) await rig.press(report, 'report:download');
    },
    'erase a row from a million': async () => {
      const [user, path] = [stranger(), join(dataDir, 'long.csv')];
      await fight(user, { nickname: 'long' });
      appendFileSync(path, ROW);
      await erase(user);
      while (statSync(path).size > ROW.length * (1e6 + 1)) await sleep(100);
    },
    'export 10,000 pets': () => run(collector, 'privacy export'),
    'erase 10,000 pets of a million': () => erase(collector),
    'the first duel': async () =>
      rig.press(await run(stranger(), 'duel start', { opponent: discord.botUser }), 'duel:pick', [
        'warrior:0',
      ]),
  };
}

export async function benchBystander(): Promise<void> {
  const measure = async (rig: Rig): Promise<object> => {
    const table: Record<string, object> = {};
    for (const [name, job] of Object.entries(jobsOn(rig))) {
      const start = performance.now();
      let [worst, busy] = [0, true];
      const done = job().finally(() => (busy = false));
      while (busy) {
        const asked = performance.now();
        await answerTo(rig.discord.command(stranger(), 'help'));
        worst = Math.max(worst, performance.now() - asked);
        await sleep(10);
      }
      await done;
      const seconds = rounded((performance.now() - start) / 1000);
      table[name] = {
        'job s': seconds,
        'worst wait ms': rounded(worst),
        'peak RSS so far, MiB': rounded((await rig.read()).peakRssMiB),
      };
    }
    return table;
  };
  console.table(await Rig.run('fliperama', measure, prepare));
}
