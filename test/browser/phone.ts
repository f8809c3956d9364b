// Keeps cards fitting a small phone. A test plays through `openArcade`, which is quick and can reach any state, and
// hands each card to `expectToFit`, which draws it on the page.
import { MessageFlags } from 'discord.js';
import { expect } from 'vitest';
import { answerText } from '../../src/discord/text/index.ts';
import { ChatMessage } from '../../src/playground/discord/chat-message.ts';
import { speaking } from '../../src/playground/players.ts';
import { languageOf } from '../../src/text/languages.ts';
import { openChannel, PLAYERS } from './channel.ts';
import { keepScreenshot } from './sight.ts';
import { PHONE, play, stopPageClock } from './visit.ts';

export const LOCALES = ['en-US', 'pt-BR'];

const LINE_PX = 20;
/** A notice above a full card may push out the line that says who asked, and nothing of the message itself. */
export const UNDER_A_NOTICE = { extraLines: 1 };

/** As long as a name can be, which is 32 characters. Each number up to 99 gives another. */
export const longName = (number = 1) => `Maximiliana Albuquerque Braga ${String(number).padStart(2, '0')}`;

/** The message as it stands now, addressed to the player at the page, so that even a private one is shown. */
function copyOf({ command, ephemeral, cause, content, embeds, components, files }, locale) {
  const flags = ephemeral ? MessageFlags.Ephemeral : 0;
  const copy = new ChatMessage(speaking(PLAYERS[0], locale), command, flags, cause);
  return Object.assign(copy, { content, embeds, components, files, revision: 1 });
}

/** The page takes whichever font the system has. Arial, or Linux's stand-in for it, is as wide everywhere. */
const useArial = (page) => page.evaluate(() => document.body.style.setProperty('font-family', 'Arial'));

/** The whole playground on a phone, for what a card looks like among the messages around it. */
export async function playOnPhone(locale) {
  const played = await play({ ...PHONE, locale });
  await useArial(played.page);
  return played;
}

export async function openPhone(locale) {
  const { page, visitor, post } = await openChannel({ ...PHONE, locale });
  await useArial(page);

  /** Fails the test if the message and its buttons are taller than the chat, and lets it go on to the next card. */
  async function expectToFit(name, message, { extraLines = 0 } = {}) {
    await page.evaluate(stopPageClock, Date.now());
    const card = await visitor.answerTo(async () => post(undefined, copyOf(message, locale)));
    const { height } = await card.boundingBox();
    const chat = await page.locator('#scroller').boundingBox();
    await keepScreenshot(page, name);
    expect
      .soft(Math.round(height), `The height of "${name}" in ${locale}`)
      .toBeLessThanOrEqual(chat.height + extraLines * LINE_PX);
  }

  /** For a card with turns, which a double click puts under a notice. */
  async function expectToFitWhenStale(name, message) {
    await expectToFit(name, message);
    const stale = { ...message, content: answerText[languageOf(locale)].stale };
    await expectToFit(`${name}, stale`, stale, UNDER_A_NOTICE);
  }
  return { expectToFit, expectToFitWhenStale };
}
