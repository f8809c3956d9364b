import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { TestDiscord } from '../support/discord.ts';

export const USER = { id: '1', name: 'ana', locale: 'en-US', guildId: null };
export const button = (custom_id, more = {}) => ({ type: 2, style: 1, label: 'Go', custom_id, ...more });
export const menu = (custom_id, values) => ({
  type: 3,
  custom_id,
  options: values.map((value) => ({ label: value, value })),
});
export const row = (...components) => ({ components: [{ type: 1, components }] });

/** An interaction that no bot has heard of, and its routes, each resolving to Discord's error code or 'ok'. */
export async function interaction(user = USER) {
  const discord = await new TestDiscord().start();
  onTestFinished(() => discord.stop());
  async function call(method, path, body, headers = {}) {
    const response = await fetch(`${discord.apiUrl}/v10/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    return response.ok ? 'ok' : (await response.json()).code || response.status;
  }
  const routesOf = (exchange) => ({
    exchange,
    answer: (data = { content: 'Pong' }, type = 4) =>
      call('POST', `interactions/${exchange.id}/${exchange.token}/callback`, { type, data }),
    edit: (data = { content: 'Again' }) =>
      call('PATCH', `webhooks/1/${exchange.token}/messages/@original`, data),
    followUp: (data) => call('POST', `webhooks/1/${exchange.token}`, data),
  });
  discord.commands = [{ name: 'ping', description: 'Ping' }];
  return { discord, call, routesOf, ...routesOf(discord.command(user, 'ping')) };
}

/** Logs in to the gateway. The function that it gives resolves to the event of an act. */
export async function listenTo(discord) {
  const socket = new WebSocket(discord.apiUrl);
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 2, d: { token: discord.token } }));
  await once(socket, 'message');
  return async (act) => {
    act();
    return JSON.parse((await once(socket, 'message'))[0]).d;
  };
}
