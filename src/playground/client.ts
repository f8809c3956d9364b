import type { Chat } from './chat.ts';
import type { ChatMessage } from './discord/chat-message.ts';
import type { OptionValues } from './discord/command-data.ts';
import type { LoopbackDiscord } from './discord/discord.ts';
import type { Exchange } from './discord/exchange.ts';
import { Refusal } from './discord/refusal.ts';
import { UPLOAD_LIMIT } from './discord/schemas.ts';
import { findPlayer, seatPlayers, speaking } from './players.ts';
import type { Locale, OptionValue, Outcome, Player, Submission } from './protocol.ts';
import { raceIn } from './races.ts';

/** Discord has no mark for a refusal, so this goes by its form: a private answer that is only text. */
function looksRefused(answer: ChatMessage): boolean {
  const { ephemeral, content, embeds, files } = answer;
  return ephemeral && content !== '' && embeds.length + files.length === 0 && !raceIn(answer);
}

async function outcomeOf(exchange: Exchange | undefined): Promise<Outcome> {
  const answered = (await exchange?.answered) ?? true;
  const { message, choices = [] } = exchange ?? {};
  return { answered, refused: message !== undefined && looksRefused(message), choices };
}

/** Does for the players what Discord's own client would. */
export class Client {
  readonly players = seatPlayers();
  readonly #discord: LoopbackDiscord;
  readonly #chat: Chat;
  readonly #lastPresses = new WeakMap<ChatMessage, Exchange>();

  constructor(discord: LoopbackDiscord, chat: Chat) {
    this.#discord = discord;
    this.#chat = chat;
  }

  async perform(player: Player, { locale, action }: Submission): Promise<Outcome> {
    const user = speaking(player, locale);
    switch (action.type) {
      case 'command': {
        const values = Object.entries(action.values).map(([name, value]) => [
          name,
          this.#option(value, locale),
        ]);
        return outcomeOf(this.#discord.command(user, action.path, Object.fromEntries(values)));
      }
      case 'autocomplete':
        return outcomeOf(this.#discord.autocomplete(user, action.path, action.option, action.typed));
      case 'press': {
        const message = this.#chat.message(player, action.messageId);
        return outcomeOf(this.#press(player, locale, message, action.customId, action.values));
      }
      case 'pause':
        return outcomeOf(await this.#pause(player, locale, this.#chat.message(player, action.messageId)));
      case 'nick':
        player.nick = action.nick || undefined;
        this.#chat.announce({ type: 'players', players: this.players });
        return outcomeOf(undefined);
    }
  }

  #press(
    player: Player,
    locale: Locale,
    message: ChatMessage,
    customId: string,
    values?: string[],
  ): Exchange {
    const exchange = this.#discord.press(speaking(player, locale), message, customId, values);
    this.#lastPresses.set(message, exchange);
    return exchange;
  }

  /** The same button resumes a paused race, so every earlier press must be answered before its label is read. */
  async #pause(player: Player, locale: Locale, message: ChatMessage): Promise<Exchange | undefined> {
    let awaited: Exchange | undefined;
    while (awaited !== this.#lastPresses.get(message)) {
      awaited = this.#lastPresses.get(message);
      await awaited?.answered;
    }
    const race = raceIn(message);
    const button = race?.running && race.driverId === player.id && race.controls.pause;
    return button ? this.#press(player, locale, message, button) : undefined;
  }

  #option(value: OptionValue, locale: Locale): OptionValues[string] {
    if (typeof value !== 'object' || 'mentionable' in value) return value;
    if ('userId' in value) {
      const { botUser } = this.#discord;
      return value.userId === botUser.id
        ? botUser
        : speaking(findPlayer(this.players, 'id', value.userId), locale);
    }
    const data = Buffer.from(value.base64, 'base64');
    if (data.length > UPLOAD_LIMIT) throw new Refusal(413, 0, 'The file is too large.');
    return this.#discord.attach(value.name, data);
  }
}
