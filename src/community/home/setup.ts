// What a moderator's commands do to a server's home. Each returns the private answer.
import { oneOf } from '../../discord/definitions.ts';
import { inviteUrlOf } from '../../discord/links.ts';
import type { Message } from '../../discord/message.ts';
import type { ServerRequest } from '../../discord/request.ts';
import { PlayerError, UnknownActionError } from '../../errors.ts';
import { LANGUAGES } from '../../text/languages.ts';
import type { Community, Services } from '../game.ts';
import { explainRefusal, settingsMessage, welcomeCard } from './cards.ts';
import { WEEKDAYS } from './homes.ts';
import { sinceAfterMove } from './schedule.ts';
import { homeText } from './text/index.ts';

const DEFAULT_HOUR = 9;

/**
 * The welcome comes first and proves the permissions. If it cannot be posted, nothing is saved. It cannot prove Embed
 * Links, without which Discord may take a post and drop its card.
 */
export async function setHome(community: Community, request: ServerRequest): Promise<Message> {
  const { homes, posts } = community;
  const { guildId, channelId, options } = request;
  const text = homeText[request.language];
  const language = oneOf(LANGUAGES, options.language) ?? homes.sharedLanguage(request);
  const cannotPost = (why: string): Message => ({
    content: [text.cannotPost, why, text.invite(inviteUrlOf(request.applicationId))].join('\n'),
  });
  if (!request.botCanEmbed) return cannotPost(`${text.noEmbedLinks} ${text.permissions}`);
  const { status, failure = {} } = await posts.sendTo(channelId, () =>
    welcomeCard(community, guildId, language),
  );
  if (status === 'refused') return cannotPost(explainRefusal(text, failure));
  if (status !== 'delivered') return { content: text.unreachable };
  const before = homes.get(guildId);
  const hour = Number(options.hour ?? before?.hour ?? DEFAULT_HOUR);
  const since = before ? sinceAfterMove(before) : Date.now();
  homes.settle(guildId, { ...before, channelId, hour, language, since, lastFailure: undefined });
  return settingsMessage(community, guildId, request.language);
}

export function setNight(
  community: Community,
  { guildId, options, namedRole, language }: ServerRequest,
): Message {
  const text = homeText[language];
  const home = community.homes.get(guildId);
  const day = oneOf(WEEKDAYS, options.day);
  if (!day) throw new UnknownActionError();
  if (!home) throw new PlayerError(text.homeFirst);
  // The role that everybody has shares its server's id.
  if (namedRole?.id === guildId) throw new PlayerError(text.notEveryone);
  if (namedRole && !namedRole.mentionable) throw new PlayerError(text.notMentionable);
  const night = { day, hour: Number(options.hour), roleId: namedRole?.id, since: Date.now(), emptyNights: 0 };
  community.homes.save(guildId, { ...home, night });
  return settingsMessage(community, guildId, language);
}

export function goQuiet({ homes }: Services, { guildId, language }: ServerRequest): Message {
  homes.forget(guildId);
  return { content: homeText[language].quiet };
}
