// A card must fit a phone together with whatever follows it. So these play on the page, and look at what is in sight.
import { expect, test } from 'vitest';
import { LOCALES, playOnPhone } from './phone.ts';
import { expectInSight } from './sight.ts';

const SECOND_PLAYER = { 'en-US': 'Player 2', 'pt-BR': 'Jogador 2' };

test.each(LOCALES)(
  'in %s, whoever picks first in a duel sees every result without scrolling',
  async (locale) => {
    const { visitor, openTab } = await playOnPhone(locale);
    const rival = await openTab();
    await rival.become(SECOND_PLAYER[locale]);
    const card = await visitor.send(`/duel start ${SECOND_PLAYER[locale]}\n`);
    const rivalsCard = rival.messages.first();
    const look = (name) => expectInSight(`chat, duel, ${name}`, card.locator('.embed .text, .row'));
    await visitor.edit(card, () => rival.press(rivalsCard, 'duel:accept'));
    await look('opening');

    for (const [own, other] of [
      ['paladin:0', 'barbarian:6'],
      ['warrior:3', 'paladin:0'],
    ]) {
      await visitor.edit(card, () => visitor.choose(visitor.menu('duel:pick', card).first(), own));
      await look(`picked ${own.split(':')[0]}`);
      await visitor.edit(card, () => rival.choose(rival.menu('duel:pick', rivalsCard).last(), other));
      await look(`result of ${own.split(':')[0]}`);
    }
    await visitor.edit(card, () => rival.press(rivalsCard, 'duel:fight'));
    await look('last card');
    expect([await card.innerText(), await visitor.messages.count()]).toEqual([
      expect.stringContaining('🏆'),
      1,
    ]);
  },
);

test.each(LOCALES)('in %s, a turn is in sight once the details before it are dismissed', async (locale) => {
  const { visitor } = await playOnPhone(locale);
  for (const [command, game, turn] of [
    ['/pet create Rex dog', 'pet', 'feed'],
    ['/battle start ana paladin', 'battle', 'attack'],
  ]) {
    const card = await visitor.send(`${command}\n`);
    const details = await visitor.ask(card, `${game}:details`);
    await expectInSight(`chat, ${game} details`, details);
    await visitor.click(details.locator('[data-dismiss]'));
    await details.waitFor({ state: 'detached' });
    await visitor.press(card, `${game}:${turn}`);
    await expectInSight(`chat, ${game} after its details`, card.locator('.embed, .row'));
  }
});

test.each(LOCALES)("in %s, an attached log's totals are in sight", async (locale) => {
  const { visitor } = await playOnPhone(locale);
  const rows = ['Guerreiro', 'Bárbaro', 'Paladino'].flatMap((hero) =>
    ['Orc', 'Kobold', 'Morto Vivo'].map((monster) => `14/11/2023;${hero};GANHOU;${monster};10\n`),
  );
  await visitor.attachToReport('log.csv', [...rows, 'ontem;Orc\n'].join(''));
  const report = await visitor.send('\n');
  expect(await report.innerText()).toContain('810');
  await expectInSight('chat, attached log', report);
  expect(await visitor.messages.count()).toBe(1);
});

/** The lines of a race's screen that are wholly inside the chat. */
const linesInSight = (race) =>
  race.locator('pre').evaluate((screen) => {
    const lines = screen.textContent.split('\n');
    const { top, height } = screen.getBoundingClientRect();
    const hiddenPx = document.getElementById('scroller').getBoundingClientRect().top - top;
    return lines.slice(Math.max(0, Math.ceil((hiddenPx * lines.length) / height))).join('\n');
  });

const CAR_AND_FIGURES = {
  'en-US': / ## .*Score.*Speed.*Lives.*Credits/s,
  'pt-BR': / ## .*Pontos.*Velocidade.*Vidas.*Créditos/s,
};

test.each(LOCALES.flatMap((locale) => ['classic', 'step'].map((mode) => [locale, mode])))(
  "in %s, a %s race has the player's car, its figures and its buttons in sight",
  async (locale, mode) => {
    const { visitor } = await playOnPhone(locale);
    const race = await visitor.send(`/f1 start ${mode}\n`);
    for (const moment of ['opening', 'under way']) {
      await expectInSight(`chat, ${mode} race, ${moment}`, race.locator('.row'));
      expect(await linesInSight(race)).toMatch(CAR_AND_FIGURES[locale]);
      await visitor.press(race, 'f1:go');
    }
  },
);
