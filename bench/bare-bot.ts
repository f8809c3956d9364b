// The baseline: a discord.js bot that sends race frames and pet cards of the same size, with no game and no storage.
import { randomBytes } from 'node:crypto';
import {
  ActionRowBuilder,
  type APIActionRowComponent,
  type APIButtonComponent,
  ApplicationCommandOptionType,
  ButtonBuilder,
  type ButtonInteraction,
  ButtonStyle,
  type ChatInputCommandInteraction,
  Client,
  Events,
  type InteractionReplyOptions,
} from 'discord.js';

const { DISCORD_API_URL: api, DISCORD_TOKEN: token } = process.env;
if (!api) throw new Error('The benchmark starts this bot, and tells it where the loopback Discord is.');

function rowOf(game: string, actions: string, detail = 0): APIActionRowComponent<APIButtonComponent> {
  const buttons = actions
    .split(' ')
    .map((action) =>
      new ButtonBuilder()
        .setCustomId(`${game}:${action}:${detail}`)
        .setLabel(action)
        .setStyle(ButtonStyle.Primary),
    );
  return new ActionRowBuilder<ButtonBuilder>().addComponents(buttons).toJSON();
}

const components = ['left go right', 'speed pause', 'stop'].map((actions) => rowOf('f1', actions));
const LAST_AGE = 14;
const picture = randomBytes(4096);

const petCard = (age: number): Pick<InteractionReplyOptions, 'embeds' | 'components' | 'files'> => ({
  embeds: [{ description: `Age ${age}`.padEnd(400, '.'), image: { url: 'attachment://picture.png' } }],
  components: age < LAST_AGE ? [rowOf('pet', 'feed play clean medicate', age)] : [],
  files: [{ name: 'picture.png', attachment: picture }],
});

const complain = (error: unknown): void => console.error(`bare bot: ${String(error)}`);

class Counter {
  #count = 0;
  #editing = false;
  #latest: ButtonInteraction | ChatInputCommandInteraction | undefined;

  get #frame(): { content: string; components: typeof components } {
    const line = `|${String(this.#count).padStart(28)}|`;
    return { content: ['```', ...Array<string>(24).fill(line), '```'].join('\n'), components };
  }

  async answer(interaction: ButtonInteraction | ChatInputCommandInteraction): Promise<void> {
    await (interaction.isButton() ? interaction.update(this.#frame) : interaction.reply(this.#frame));
    if (!this.#latest) setInterval(() => void this.#tick(), 1000);
    this.#latest = interaction;
  }

  async #tick(): Promise<void> {
    if (this.#editing) return;
    this.#count++;
    this.#editing = true;
    await this.#latest?.editReply(this.#frame).catch(complain);
    this.#editing = false;
  }
}

const counters = new Map<string, Counter>();
// Left at its default, discord.js would hold all the races together to 50 frames a second.
const client = new Client({ intents: [], rest: { api, globalRequestsPerSecond: Number.POSITIVE_INFINITY } });
client.on(Events.InteractionCreate, (interaction) => {
  if (!interaction.isButton() && !interaction.isChatInputCommand()) return;
  if (interaction.isButton() ? interaction.customId.startsWith('pet') : interaction.commandName === 'pet') {
    const answer = interaction.isButton()
      ? interaction.update(petCard(Number(interaction.customId.split(':')[2]) + 1))
      : interaction.reply(petCard(0));
    return void answer.catch(complain);
  }
  const counter = counters.get(interaction.user.id) ?? new Counter();
  counters.set(interaction.user.id, counter);
  counter.answer(interaction).catch(complain);
});
client.once(Events.ClientReady, ({ application }) => {
  const { Subcommand, String: Text } = ApplicationCommandOptionType;
  const named = (name: string): { name: string; description: string } => ({ name, description: name });
  const options = ['name', 'species'].map((name) => ({ ...named(name), type: Text }) as const);
  application.commands
    .set([
      { ...named('f1'), options: [{ ...named('start'), type: Subcommand }] },
      { ...named('pet'), options: [{ ...named('create'), type: Subcommand, options }] },
    ])
    .catch(complain);
});
client.login(token).catch(complain);
