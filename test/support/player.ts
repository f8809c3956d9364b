import { once } from 'node:events';
import { snowflake } from '../../src/playground/discord/chat-message.ts';

export const HOME = '100000000000000001';

export const buttonIds = (message) =>
  message.components
    .flatMap((row) => row.components)
    .flatMap((each) => (each.disabled ? [] : each.custom_id));

/** The id of the enabled button or menu that starts with `game:action`. */
export const buttonId = (message, action) => buttonIds(message).find((id) => id.startsWith(`${action}:`));

/** The number after a label, with only non-letters between them. */
export function figure({ text }, label) {
  const match = new RegExp(`${label}[^\\p{L}\\d]*?(−?[\\d,]+)`, 'u').exec(text);
  return Number(match?.[1].replaceAll(',', '').replace('−', '-'));
}

/**
 * A user of the loopback Discord. Each act resolves to the message that answers it. The traits are those of a
 * `ChatUser`, such as `channelId`, or `moderator` for the Manage Server permission.
 */
export function player(discord, traits = {}) {
  const guildId = 'groupChat' in traits ? null : HOME;
  const user = { id: snowflake(), name: 'ana', locale: 'en-US', guildId, ...traits };

  async function answerTo(exchange) {
    self.last = exchange;
    if (!(await exchange.answered)) throw new Error('The bot did not answer.');
    while (exchange.message.revision === 0) await once(discord, 'message');
    return exchange.message;
  }

  const self = {
    user,
    /** The exchange of the latest act, with its follow-ups. */
    last: undefined,
    /** A user option takes another player or `discord.botUser`, and a role option one of the stand-in's roles. */
    run(path, values = {}) {
      const options = Object.entries(values).map(([name, value]) => [name, Object(value).user ?? value]);
      return answerTo(discord.command(user, path, Object.fromEntries(options)));
    },
    /**
     * Takes `game:action`, or a whole id kept from earlier. A menu takes a value, or a list of them. Of several
     * components with that action, the one whose id names this player comes first.
     */
    press(message, action, values?) {
      const own = buttonIds(message).find((id) => id.startsWith(`${action}:`) && id.includes(user.id));
      const id = action.split(':').length > 2 ? action : (own ?? buttonId(message, action));
      if (!id) throw new Error(`There is no ${action} among ${buttonIds(message).join(' ')}.`);
      return answerTo(discord.press(user, message, id, values && [values].flat()));
    },
    /** Resolves to a follow-up of the latest act, once it has come. */
    async followUp(index = 0) {
      const { followUps } = self.last;
      while (!followUps[index]) await once(discord, 'message');
      return followUps[index];
    },
    async suggestions(path, option, typed) {
      const exchange = discord.autocomplete(user, path, option, typed);
      await exchange.answered;
      return exchange.choices.map(({ value }) => value);
    },
    async erase() {
      const question = await self.press(await self.run('privacy delete'), 'privacy:confirm');
      while (buttonId(question, 'privacy:confirm')) await once(discord, 'message');
      return question;
    },
    adopt: (name = 'Rex', species = 'dog') => self.run('pet create', { name, species }),
    async raise(name, action = 'medicate') {
      const card = await self.adopt(name);
      while (buttonId(card, 'pet:feed')) await self.press(card, `pet:${action}`);
      return card;
    },
    async sprint(card) {
      while (buttonId(card, 'f1:gap')) await self.press(card, 'f1:gap');
      return card;
    },
    async fight(nickname = 'ana', hero = 'barbarian') {
      return self.press(await self.run('battle start', { nickname, hero }), 'battle:auto');
    },
  };
  return self;
}
