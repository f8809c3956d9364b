import { once } from 'node:events';
import { Refusal } from '../../src/playground/discord/refusal.ts';

export const FORBIDDEN = new Refusal(403, 50013, 'Missing Permissions');
export const DELETED = new Refusal(404, 10003, 'Unknown Channel');
export const UNAVAILABLE = new Refusal(503, 0, 'Service Unavailable');

/** Resolves to the bot's post with this index, counting all channels, once it has been made. */
export async function nthPost(discord, index = 0) {
  while (!discord.channels.posts[index]) await once(discord, 'message');
  return discord.channels.posts[index];
}

/**
 * Has a channel refuse its next `times` posts and edits, or all of them. The result counts the refusals as they
 * happen, and its `end` lets requests through again.
 */
export function refuseIn(discord, channelId, refusal, times = Infinity) {
  const others = discord.sabotage;
  const outage = { refused: 0, end: () => void (times = 0) };
  discord.sabotage = (call) => {
    const [root, id] = call.path;
    if (root !== 'channels' || id !== channelId || outage.refused >= times) return others(call);
    outage.refused++;
    return refusal;
  };
  return outage;
}
