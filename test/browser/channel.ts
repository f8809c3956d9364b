import { onTestFinished } from 'vitest';
import { ChatMessage } from '../../src/playground/discord/chat-message.ts';
import { PageServer } from '../../src/playground/page-server.ts';
import { seatPlayers, speaking } from '../../src/playground/players.ts';
import { listenTo } from '../playground/interaction.ts';
import { TestDiscord } from '../support/discord.ts';
import { recordingLogger } from '../support/logger.ts';
import { visit } from './visit.ts';

export const PLAYERS = seatPlayers();

const COMMANDS = [
  { name: 'ping', description: 'Something new' },
  { name: 'poke', description: 'Pokes someone', options: [{ type: 6, name: 'whom', description: 'Who' }] },
  {
    name: 'night',
    description: 'Takes a choice, an integer and a role',
    options: [
      {
        type: 3,
        name: 'day',
        description: 'Day',
        required: true,
        choices: [{ name: 'Friday', value: 'friday' }],
      },
      { type: 4, name: 'hour', description: 'Hour', required: true, min_value: 0, max_value: 23 },
      { type: 8, name: 'role', description: 'Role' },
    ],
  },
  { name: 'ban', description: 'For moderators', default_member_permissions: '32' },
];

/** The page, on a Discord where the test stands in for the bot. */
export async function openChannel(options = {}) {
  const discord = await new TestDiscord().start();
  discord.commands = COMMANDS;
  const server = new PageServer(discord, 'temp', recordingLogger().logger);
  onTestFinished(() => discord.stop());
  onTestFinished(() => server.close());
  const visited = await visit(await server.open(0), options);
  const eventOf = await listenTo(discord);

  /** Posts or edits a message. A new one answers Player 2. */
  function post(body, message = new ChatMessage(speaking(PLAYERS[1], 'en-US'), 'ping')) {
    if (body) message.write(body, []);
    discord.emit('message', message);
    return message;
  }

  /** Resolves to the interaction that `act` sends, once it has been given this answer and these follow-ups. */
  async function answer(act, callback, ...followUps) {
    let acting: unknown;
    const event = await eventOf(() => {
      acting = act();
    });
    const send = (path, body) =>
      fetch(`${discord.apiUrl}/v10/${path}`, { method: 'POST', body: JSON.stringify(body) });
    await send(`interactions/${event.id}/${event.token}/callback`, callback);
    for (const body of followUps) await send(`webhooks/${discord.bot.id}/${event.token}`, body);
    await acting;
    return event;
  }
  return {
    ...visited,
    discord,
    post,
    answer,
    show: (body) => visited.visitor.answerTo(async () => post(body)),
  };
}
