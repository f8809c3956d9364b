import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { scripted } from '../support/dice.ts';
import { LOCALES, longName, openPhone } from './phone.ts';

const UNDEAD = 1;
const PALADIN_HITS = [10, 1, 10, 1, 4, 4];
const UNDEAD_HITS = [1, 10, 10, 1, 4, 4];
const LOST_BATTLE = [UNDEAD, ...UNDEAD_HITS, ...UNDEAD_HITS];

test.each(LOCALES)(
  'in %s, a battle fits a phone from the choice of hero to its last card',
  async (locale) => {
    const { expectToFit, expectToFitWhenStale } = await openPhone(locale);
    const faces = [...Array(5).fill(LOST_BATTLE), UNDEAD, PALADIN_HITS, PALADIN_HITS, PALADIN_HITS].flat();
    const ana = (await openArcade({ dice: scripted(...faces) })).player({ locale, nick: longName() });
    const nickname = longName(2);
    await expectToFit('hero choice', await ana.run('battle start', { nickname }));
    for (let count = 0; count < 4; count++) await ana.fight(nickname, 'paladin');
    await expectToFitWhenStale('battle, lost', await ana.fight(nickname, 'paladin'));

    // The day's sixth battle is told that it counts less, and this one earns both trophies.
    const card = await ana.run('battle start', { nickname, hero: 'paladin' });
    await expectToFitWhenStale('battle, new', card);
    await expectToFitWhenStale('battle, round', await ana.press(card, 'battle:attack'));
    await expectToFit('battle, shown again', await ana.run('battle start'));
    await expectToFitWhenStale('battle, won', await ana.press(card, 'battle:auto'));
  },
);

test.each(LOCALES)('in %s, a report fits a phone, with ties and all its cautions too', async (locale) => {
  const { expectToFit } = await openPhone(locale);
  const { player, dataDir } = await openArcade();
  const ana = player({ locale, nick: longName() });
  await ana.fight('ana');
  await expectToFit('report', await ana.run('report'));

  const log = `Data da batalha;Herói escolhido;Resultado;Monstro enfrentado;Pontos;Quantidade de rodadas
14/11/2023;Guerreiro;GANHOU;Morto Vivo;88;12
ontem;Bárbaro;PERDEU;Kobold;97;3
15/11/2023;Paladino;GANHOU;Dragão;95;5
16/11/2023;Paladino;EMPATOU;Orc;95;5`;
  writeFileSync(join(dataDir, `${longName(2)}.csv`), log);
  await expectToFit('report, with cautions', await ana.run('report', { nickname: longName(2) }));
});
