// The baseline for races: a discord.js bot that sends frames of the same size, with no game and no storage.
import {
  ActionRowBuilder,
  ButtonBuilder,
  type ButtonInteraction,
  ButtonStyle,
  type ChatInputCommandInteraction,
  Client,
  Events,
  SlashCommandBuilder,
} from 'discord.js';

const { DISCORD_API_URL: api, DISCORD_TOKEN: token } = process.env;
if (!api) throw new Error('The benchmark starts this bot, and tells it where the loopback Discord is.');

const components = ['left go right', 'speed pause stop'].map((actions) => {
  const buttons = actions
    .split(' ')
    .map((action) =>
      new ButtonBuilder().setCustomId(`f1:${action}:`).setLabel(action).setStyle(ButtonStyle.Primary),
    );
  return new ActionRowBuilder<ButtonBuilder>().addComponents(buttons).toJSON();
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
  const counter = counters.get(interaction.user.id) ?? new Counter();
  counters.set(interaction.user.id, counter);
  counter.answer(interaction).catch(complain);
});
await client.login(token);
const command = new SlashCommandBuilder().setName('f1').setDescription('Race');
await client.application?.commands.set([
  command.addSubcommand((start) => start.setName('start').setDescription('Go')),
]);
