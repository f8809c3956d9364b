import type { Locator, Page } from 'playwright-core';

/** Somebody at the page. Each act resolves once the page shows the bot's answer. */
export class Visitor {
  readonly page: Page;
  readonly messages: Locator;

  constructor(page: Page) {
    this.page = page;
    this.messages = page.getByRole('article');
  }

  async open(url: string): Promise<void> {
    await this.page.goto(url);
    await this.page.getByRole('heading', { name: 'Fliperama' }).waitFor();
  }

  button(name: string, within: Locator | Page = this.page): Locator {
    return within.getByRole('button', { name, exact: true });
  }

  /** Resolves to the new message that `act` brings. */
  async answerTo(act: () => Promise<unknown>): Promise<Locator> {
    const next = this.messages.nth(await this.messages.count());
    await act();
    await next.and(this.page.locator(':not([aria-busy])')).waitFor();
    return this.page.locator(`[id="${await next.getAttribute('id')}"]`);
  }

  /** Types on the keyboard, where a line break is Enter. */
  send(keys: string): Promise<Locator> {
    return this.answerTo(() => this.page.keyboard.type(keys));
  }

  /** Waits for `act` to change the message's text. */
  async edit(message: Locator, act: () => Promise<unknown>): Promise<void> {
    const before = await message.textContent();
    await act();
    const element = await message.elementHandle();
    await this.page.waitForFunction((was) => was.element?.textContent !== was.before, { element, before });
  }

  press(message: Locator, name: string): Promise<void> {
    return this.edit(message, () => this.button(name, message).click());
  }

  steer(race: Locator, key: string): Promise<void> {
    return this.edit(race, () => this.page.keyboard.press(key));
  }

  async become(player: string): Promise<void> {
    await this.button(player).click();
    await this.page.getByRole('button', { name: player, pressed: true }).waitFor();
  }
}
