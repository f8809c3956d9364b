import { createReadStream, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { heldByAnotherProgram } from '../games/battle/log/logs.ts';
import { openArcade } from '../support/arcade.ts';
import { buttonId, figure } from '../support/player.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, createReadStream: vi.fn(fs.createReadStream), openSync: vi.fn(fs.openSync) };
});

const LOG = [
  '14/11/2023;Guerreiro;GANHOU;Morto Vivo;12',
  '15/11/2023;Bárbaro;GANHOU;Kobold;3',
  '16/11/2023;Guerreiro;PERDEU;Orc;6',
  '',
].join('\n');

async function attach(log, traits?) {
  const arcade = await openArcade();
  const file = arcade.discord.attach('log.csv', Buffer.from(log));
  const ana = arcade.player(traits);
  return { ...arcade, ana, answer: await ana.run('report', { file }) };
}

describe("a nickname's report", () => {
  test('of an unclaimed log gives every figure to anyone, with a chart', async () => {
    const { player, dataDir } = await openArcade();
    writeFileSync(join(dataDir, 'Bia.csv'), LOG);
    const report = await player().run('report', { nickname: 'bia' });
    expect(report.text).toContain('Total points: **279** · Battles: **3**\nWins: **2**');
    expect(report.text).toMatch(
      /Most played hero: \*\*Warrior\*\*\nMost faced monster: .*Undead.*Orc.*Kobold/,
    );
    expect(report).toMatchObject({ ephemeral: false, files: [{ name: 'picture.png' }] });
    expect(buttonId(report, 'report:download')).toBeUndefined();
  });

  test('is shown to its owner anywhere, and to others only where it has battled', async () => {
    const { player } = await openArcade();
    const ask = async (who, nickname) => (await who.run('report', { nickname })).text.replace(nickname, '');
    const ana = player();
    await ana.fight('here');
    await player({ ...ana.user, guildId: null }).fight('alone');
    const [neighbour, stranger] = [player(), player({ guildId: '200000000000000002' })];
    for (const shown of [await ask(ana, 'alone'), await ask(neighbour, 'here')])
      expect(shown).toContain('Total points');
    const missing = await ask(neighbour, 'nobody');
    expect([await ask(neighbour, 'alone'), await ask(stranger, 'here')]).toEqual([missing, missing]);
    await player({ moderator: true }).run('arcade ban', { user: ana });
    expect(await ask(neighbour, 'here')).toBe(missing);
  });

  test('lets its owner download it, and nobody else', async () => {
    const { player, dataDir } = await openArcade();
    const ana = player();
    await ana.fight('Conan');
    const report = await ana.run('report');
    const data = readFileSync(join(dataDir, 'Conan.csv'));
    expect(await ana.press(report, 'report:download')).toMatchObject({
      ephemeral: true,
      files: [{ name: 'Conan.csv', data }],
    });
    expect(await player().press(report, 'report:download')).toMatchObject({ ephemeral: true, files: [] });
  });

  test('keeps the other figures and the table behind Details, which answers anyone privately', async () => {
    const { player, dataDir } = await openArcade();
    writeFileSync(join(dataDir, 'Bia.csv'), LOG);
    const details = await player().press(await player().run('report', { nickname: 'bia' }), 'report:details');
    expect(details.ephemeral).toBe(true);
    expect(details.text).toMatch(/Losses: \*\*1.*Mean rounds: \*\*7.*streak: \*\*2.*Barbarian\nKobold 1/s);
  });

  test('quotes no row of the file in its details, since the host may have put it there', async () => {
    const { player, dataDir } = await openArcade();
    writeFileSync(join(dataDir, 'Bia.csv'), LOG.replaceAll('\n', ';bia@example.com\n'));
    const details = await player().press(await player().run('report', { nickname: 'bia' }), 'report:details');
    expect(details.text).not.toContain('example');
  });

  test.each([
    ['before it is found', openSync],
    ['before it is summed up', createReadStream],
  ])('says that another program took hold of the log %s', async (_, open) => {
    const { player, dataDir } = await openArcade();
    writeFileSync(join(dataDir, 'Bia.csv'), LOG);
    open.mockImplementationOnce(heldByAnotherProgram);
    expect((await player().run('report', { nickname: 'bia' })).text).toContain('Another program');
  });

  test("defaults to one's own", async () => {
    const ana = (await openArcade()).player();
    expect(await ana.run('report')).toMatchObject({ ephemeral: true });
    await ana.fight('Conan');
    expect(figure(await ana.run('report'), 'Battles')).toBe(1);
  });

  test('falls back on an earlier nickname while the first battle of a new one is under way', async () => {
    const ana = (await openArcade()).player();
    await ana.fight('Conan');
    await ana.run('battle start', { nickname: 'Ajax', hero: 'warrior' });
    expect((await ana.run('report')).text).toContain('Conan');
  });

  test("is one press away for a bystander of a battle's end", async () => {
    const { player } = await openArcade();
    const battle = await player().fight('Conan');
    expect(figure(await player().press(battle, 'report:show'), 'Battles')).toBe(1);
  });

  test("is suggested from one's own nicknames and this server's", async () => {
    const { player } = await openArcade();
    const ana = player();
    await ana.fight('mine');
    await player().fight('here');
    await player({ guildId: '200000000000000002' }).fight('there');
    expect(await ana.suggestions('report', 'nickname', '')).toEqual(['mine', 'here']);
  });

  test('says privately that there is no such log, of a file with no battle too', async () => {
    const { player, dataDir } = await openArcade();
    writeFileSync(join(dataDir, 'blank.csv'), '\n');
    const answers = [];
    for (const nickname of ['nobody', 'blank', '../up'])
      answers.push(await player().run('report', { nickname }));
    expect(answers.map(({ ephemeral, content }) => ephemeral && content)).toEqual([
      expect.stringContaining('no log for nobody'),
      expect.stringContaining('no log for blank'),
      expect.stringContaining('A nickname'),
    ]);
  });
});

describe('a log that the bot began', () => {
  test.each(['latin1', 'utf16le'])(
    'is read rightly once a spreadsheet has added a row and saved it as %s',
    async (encoding) => {
      const { player, dataDir } = await openArcade();
      const ana = player();
      // A warrior's row has no accent, so in Windows-1252 the log still starts with the very same bytes.
      await ana.fight('Conan', 'warrior');
      const path = join(dataDir, 'Conan.csv');
      const added = '05/01/2024;Caçador;GANHOU;Dragão;4\n'.repeat(3);
      const mark = encoding === 'utf16le' ? '\ufeff' : '';
      writeFileSync(path, mark + readFileSync(path, 'utf8') + added, encoding);
      await ana.fight('Conan');
      expect((await ana.run('report')).text).toMatch(/Caçador.*Dragão.*Battles: \*\*5/s);
    },
  );
});

describe('an attached log', () => {
  test('is read privately, is not kept, and has its bad rows named', async () => {
    const { answer, dataDir, ana } = await attach(`${LOG}17/11/2023;Paladino;EMPATOU;Orc;4\n`);
    expect(answer).toMatchObject({
      ephemeral: true,
      text: expect.stringMatching(/Battles: \*\*3.*1 row skipped/s),
    });
    expect(await ana.press(answer, 'report:details')).toMatchObject({
      ephemeral: true,
      text: expect.stringMatching(/1 row skipped\nLine 4: .*result/),
    });
    expect(readdirSync(dataDir).filter((name) => name.endsWith('.csv'))).toEqual([]);
  });

  test('has its first row that is off the format shown above the right one, in the details', async () => {
    const { answer, ana } = await attach(LOG.replace(';Bárbaro', '; Barbaro'));
    expect((await ana.press(answer, 'report:details')).text).toContain(
      '```\n15/11/2023; Barbaro;GANHOU;Kobold;3\n15/11/2023;Bárbaro;GANHOU;Kobold;3\n```',
    );
  });

  test('cannot close the code block that shows its row', async () => {
    const { answer, ana } = await attach(LOG.replace(';12', ';12;```@everyone'));
    expect((await ana.press(answer, 'report:details')).text.match(/```/g)).toHaveLength(2);
  });

  test('whose rounds are in doubt is refused with the names of the columns, as typed', async () => {
    const { answer } = await attach(`Data;Herói;Resultado;Monstro;*Pontos*\n${LOG}`);
    expect(answer.content).toContain(String.raw`in doubt about column 5 (\*Pontos\*)`);
  });

  test('with two results in a row and no header is refused with both columns', async () => {
    const { answer } = await attach(LOG.replace('GANHOU', 'GANHOU;Vitória'));
    expect(answer.content).toContain('more than one result: column 3 and column 4');
  });

  test('is refused over 10 MiB, whatever size is claimed for it', async () => {
    const { discord, player } = await openArcade();
    const file = discord.attach('big.csv', Buffer.alloc(10 * 2 ** 20 + 1, 'x'));
    for (const size of [file.size, 100]) {
      expect((await player().run('report', { file: { ...file, size } })).content).toContain('over 10 MiB');
    }
  });

  test('cannot ping, link or format', async () => {
    const { answer } = await attach('1/1/2024;@everyone;WON;[a](http://b);3\n');
    expect(answer.pings).toEqual([]);
    expect(answer.text).not.toMatch(/(?<!\\)[@[]/);
  });

  test.each(['en-US', 'pt-BR'])(
    'fits a message in %s with the widest names in the widest tie',
    async (locale) => {
      const names = Array.from({ length: 24 }, (_, index) => `${index}${'*'.repeat(40)}`);
      const rows = names.flatMap((hero) =>
        names.map((monster) => `1/1/2024;${hero};WON;${monster}!;9999\nbad;row\n`),
      );
      const { answer, ana } = await attach(rows.join(''), { locale });
      expect(answer.files).toHaveLength(1);
      expect((await ana.press(answer, 'report:details')).embeds).toHaveLength(1);
    },
  );
});
