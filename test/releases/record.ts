// Plays a released Fliperama through its commands, and keeps what it leaves for every later version to open.
// Usage: npx tsx test/releases/record.ts [path of the release's bin/fliperama.js]
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { removeFile } from '../../src/storage/files.ts';
import { TestDiscord } from '../support/discord.ts';
import { figure, player } from '../support/player.ts';

const bin = resolve(process.argv[2] ?? 'bin/fliperama.js');
const version = execFileSync(process.execPath, [bin, '--version'], { encoding: 'utf8' }).trim();
const folder = join(import.meta.dirname, version);
const dataDir = join(folder, 'data');
mkdirSync(folder);

const discord = await new TestDiscord().start();
const env = {
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
  DATA_DIR: dataDir,
  F1_TICK_MS: '30000',
  BACKUPS_KEPT: '0',
  COMMANDS_PER_MINUTE: '0',
  LOG_LEVEL: 'silent',
  TZ: 'UTC',
};
const bot = spawn(process.execPath, [bin], { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
for (let said = ''; !said.includes('is online'); ) said += (await once(bot.stdout, 'data')).join('');

const cards = {};
const keep = (name, { user }, message) => {
  const controls = message.components.flatMap((row) => row.components);
  const buttons = controls.filter((each) => !each.options && !each.disabled).map((each) => each.custom_id);
  cards[name] = { user, text: message.text, ephemeral: message.ephemeral, buttons };
};

/** Drives on until the first cars have been passed. */
async function race(driver, mode) {
  const card = await driver.run('f1 start', { mode });
  while (!(figure(card, 'Score') > 0)) await driver.press(card, mode === 'daily' ? 'f1:gap' : 'f1:go');
  return card;
}

const ana = player(discord, { name: 'ana' });
keep('help', ana, await ana.run('help'));
keep('deadPet', ana, await ana.raise('Paçoca', 'feed'));
const pet = await ana.run('pet create', { name: 'Tux', species: 'penguin', coat: 'snow' });
keep('livingPet', ana, await ana.press(pet, 'pet:play'));

let battle;
do battle = await ana.fight('Zé Ninguém');
while (!battle.text.includes('Victory'));
keep('wonBattle', ana, battle);
keep('report', ana, await ana.run('report'));
const openBattle = await ana.run('battle start', { hero: 'paladin' });
keep('openBattle', ana, await ana.press(openBattle, 'battle:attack'));
keep('classicResult', ana, await ana.press(await race(ana, 'classic'), 'f1:stop'));
keep('dailyResult', ana, await ana.sprint(await race(ana, 'daily')));
keep('erasureQuestion', ana, await ana.run('privacy delete'));

const bia = player(discord, { name: 'bia' });
keep('heroChoice', bia, await bia.run('battle start', { nickname: 'bia' }));

// A folder in the log's place makes the append fail, so the row is still owed when the bot stops.
const caio = player(discord, { name: 'caio' });
const blocked = await caio.run('battle start', { nickname: 'caio', hero: 'warrior' });
mkdirSync(join(dataDir, 'caio.csv'));
keep('unloggedBattle', caio, await caio.press(blocked, 'battle:auto'));

for (const mode of ['classic', 'step', 'daily']) {
  const driver = player(discord, { name: mode });
  keep(`${mode}Race`, driver, await race(driver, mode));
}

if (discord.commands.some(({ name }) => name === 'duel')) {
  keep('mascot', bia, await bia.press(await bia.run('mascot'), 'mascot:feed'));
  const duel = await caio.press(await bia.run('duel start', { opponent: caio }), 'duel:accept');
  keep('openDuel', bia, await bia.press(duel, 'duel:pick', 'warrior:2'));
  const grandPrix = await bia.run('f1 gp');
  keep('grandPrixRace', caio, await caio.press(await caio.press(grandPrix, 'f1:join'), 'f1:gap'));
  keep('grandPrix', bia, grandPrix);
}

const arcade = discord.commands.find(({ name }) => name === 'arcade');
if (arcade?.options.some(({ name }) => name === 'home')) {
  const moderator = player(discord, { name: 'moderator', moderator: true });
  await moderator.run('arcade home', { hour: 8, language: 'en' });
  await moderator.run('arcade night', { day: 'friday', hour: 20 });
  keep('welcome', moderator, discord.channels.posts[0]);
}

const { files } = await ana.run('privacy export');
const snapshot = {
  recordedAt: new Date().toISOString(),
  commands: discord.commands,
  cards,
  exportKeys: Object.keys(JSON.parse(files[0].data)),
};
bot.kill('SIGTERM');
await once(bot, 'exit');
await discord.stop();
rmdirSync(join(dataDir, 'caio.csv'));
for (const name of ['lock', 'db-wal', 'db-shm']) removeFile(join(dataDir, `fliperama.${name}`));
writeFileSync(join(folder, 'snapshot.json'), `${JSON.stringify(snapshot, null, 2)}\n`);
console.log(`Recorded ${folder}`);
