import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';

/** The page takes two clicks on one spot for a double click, unless they are about this far apart. */
const CLICK_GAP_MS = 530;

/** Somebody at the page, acting at a human pace. Each act resolves once the page shows the bot's answer. */
export class Visitor {
  readonly page: Page;
  readonly messages: Locator;
  /** The box where commands are typed. */
  readonly line: Locator;
  #lastClickAt = 0;

  constructor(page: Page) {
    this.page = page;
    this.messages = page.locator('article');
    this.line = page.locator('#line');
  }

  async open(url: string): Promise<void> {
    await this.page.goto(url);
    await this.page.getByRole('heading', { name: 'Fliperama' }).waitFor();
  }

  /** By its label, or by the `game:action` with which its id starts. */
  button(name: string, within: Locator | Page = this.page): Locator {
    if (/^\w+:\w/.test(name))
      return within.locator(`[data-custom-id="${name}"], [data-custom-id^="${name}:"]`);
    return within.getByRole('button', { name, exact: true });
  }

  /** The select menus whose ids start with `game:action`, in their order. */
  menu(action: string, within: Locator | Page = this.page): Locator {
    return within.locator(`[data-menu-id^="${action}"]`);
  }

  /** Clicks, but not so soon after the last click as to make a double click. */
  async click(target: Locator): Promise<void> {
    await sleep(Math.max(0, this.#lastClickAt + CLICK_GAP_MS - performance.now()));
    await target.click();
    this.#lastClickAt = performance.now();
  }

  /** Resolves to the first new message that `act` brings. */
  async answerTo(act: () => Promise<unknown>): Promise<Locator> {
    const next = this.messages.nth(await this.messages.count());
    await act();
    await next.and(this.page.locator(':not([aria-busy])')).waitFor({ state: 'attached' });
    return this.page.locator(`[id="${await next.getAttribute('id')}"]`);
  }

  /** Types on the keyboard, where `\n` is Enter and `\t` is Tab. */
  async type(keys: string): Promise<void> {
    for (const key of keys)
      await (key === '\t' ? this.page.keyboard.press('Tab') : this.page.keyboard.type(key));
  }

  /** Types a command, such as `/duel start Player 2\n`, and resolves to its answer. */
  send(keys: string): Promise<Locator> {
    return this.answerTo(() => this.type(keys));
  }

  /** Waits for `act` to change the message's text. */
  async edit(message: Locator, act: () => Promise<unknown>): Promise<void> {
    const before = await message.textContent();
    await act();
    const element = await message.elementHandle();
    await this.page.waitForFunction((was) => was.element?.textContent !== was.before, { element, before });
  }

  /** Presses a button that edits its own message. */
  press(message: Locator, name: string): Promise<void> {
    return this.edit(message, () => this.click(this.button(name, message)));
  }

  /** Presses a button that is answered with a new message, and resolves to that. */
  ask(message: Locator, name: string): Promise<Locator> {
    return this.answerTo(() => this.click(this.button(name, message)));
  }

  /** Chooses a value in a menu. Wrap it in `edit` or `answerTo` to wait for the bot. */
  async choose(menu: Locator, value: string): Promise<void> {
    await this.click(menu);
    await this.click(this.page.locator(`dialog [data-value="${value}"]`));
  }

  /** Writes `/report` with this file attached, ready to be sent. */
  async attachToReport(name: string, text: string): Promise<void> {
    await this.type('/report ');
    await this.click(this.page.locator('[data-option="file"]'));
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.click(this.page.getByRole('option')),
    ]);
    await chooser.setFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
    await this.page.getByText(name).waitFor();
  }

  steer(race: Locator, key: string): Promise<void> {
    return this.edit(race, () => this.page.keyboard.press(key));
  }

  /** By the name on their switch, such as `Player 2`. */
  async become(player: string): Promise<void> {
    await this.click(this.button(player, this.page.locator('#sidebar')));
    await this.page.getByRole('button', { name: player, pressed: true }).waitFor();
  }
}
