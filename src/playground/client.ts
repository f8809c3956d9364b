import type { Chat } from './chat.ts';
import type { ChatMessage } from './discord/chat-message.ts';
import type { OptionValues } from './discord/command-data.ts';
import type { LoopbackDiscord } from './discord/discord.ts';
import type { Exchange } from './discord/exchange.ts';
import { Refusal } from './discord/refusal.ts';
import { UPLOAD_LIMIT } from './discord/schemas.ts';
import { findPlayer, seatPlayers, speaking } from './players.ts';
import type { Locale, OptionValue, Outcome, Player, Submission } from './protocol.ts';

/** Discord has no mark for a refusal, so this goes by its form: a private answer that is only text. */
const looksRefused = ({ ephemeral, content, embeds, files, components }: ChatMessage): boolean =>
  ephemeral && content !== '' && embeds.length + files.length + components.length === 0;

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
        return outcomeOf(this.#discord.press(user, message, action.customId, action.values));
      }
      case 'dismiss':
        this.#chat.dismiss(player, action.messageId);
        return outcomeOf(undefined);
      case 'nick':
        player.nick = action.nick || undefined;
        this.#chat.announce({ type: 'players', players: this.players });
        return outcomeOf(undefined);
    }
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
