import { RESTJSONErrorCodes } from 'discord.js';
import { timeZone, today } from '../../calendar.ts';
import { COLOURS, inRows } from '../../discord/card.ts';
import { escapeMarkdown, fullTime, relativeTime } from '../../discord/markdown.ts';
import type { Message } from '../../discord/message.ts';
import { LANGUAGE_NAMES, type Language } from '../../text/languages.ts';
import type { Community } from '../game.ts';
import { leadFirst } from '../help/cards.ts';
import { type FailedPost, type Home, hasStopped, isChannelGone, type Night, type Refusal } from './homes.ts';
import { morningOccasion, nextMorning, nextNight } from './schedule.ts';
import { signPicture } from './sign.ts';
import { type HomeText, homeText } from './text/index.ts';
import { hasHomeEvents, homeEventsOf } from './timetable.ts';

const BUTTONS_A_ROW = 3;
const LONGEST_REASON = 150;
const PERMISSION_CODES: unknown[] = [RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.MissingPermissions];

/** It needs every permission that a later post will, and has a button for each page of the help. */
export function welcomeCard(community: Community, guildId: string, language: Language): Message {
  const { games, disabledGames } = community;
  const { title, words, wordsWithoutPosts, sign } = homeText[language].welcome;
  const pages = Object.values(disabledGames.leaveOut(guildId, games))
    .map((game) => game.help(language))
    .flatMap((entry) => [entry, ...(entry.morePages ?? [])]);
  const buttons = leadFirst(pages).flatMap((page) => page.buttons.slice(0, 1));
  const willPost = hasHomeEvents(community, guildId);
  return {
    embeds: [{ color: COLOURS.info, title: `🕹️ ${title}`, description: willPost ? words : wordsWithoutPosts }],
    rows: inRows(buttons, BUTTONS_A_ROW),
    picture: willPost
      ? homeEventsOf(community).welcomePicture(language)
      : { description: sign, draw: signPicture },
  };
}

/** Discord's own words and numbers for a refusal, and what to allow if a permission is missing. */
export function explainRefusal(text: HomeText, { status, code, reason }: Refusal): string {
  const numbers = [status, code].filter(Boolean).join(', ');
  const why = text.reason(escapeMarkdown(reason?.slice(0, LONGEST_REASON) ?? text.noReason), numbers);
  return PERMISSION_CODES.includes(code) ? `${why} ${text.permissions}` : why;
}

function nightLine({ settings }: HomeText, night: Night | undefined): string {
  if (!night) return settings.noNight;
  if (hasStopped(night)) return settings.stopped;
  const next = settings.night(fullTime(nextNight(night)));
  return night.roleId ? `${next} ${settings.pings(`<@&${night.roleId}>`)}` : next;
}

function failureLine(text: HomeText, { lastFailure }: Home): string[] {
  if (!lastFailure) return [];
  const when = relativeTime(lastFailure.at);
  if (!lastFailure.status) return [text.settings.unanswered(when)];
  return [`${text.settings.refused(when)} ${explainRefusal(text, lastFailure)}`];
}

function forgottenLine(text: HomeText, failure: FailedPost | undefined): string[] {
  if (!failure) return [];
  const why = text.settings[isChannelGone(failure) ? 'channelGone' : 'keptRefusing'];
  return [`${why(relativeTime(failure.at))} ${explainRefusal(text, failure)}`];
}

/** Each next post's time is a timestamp, which Discord shows in the reader's zone. So a wrong `TZ` shows at once. */
export function settingsLines(community: Community, guildId: string, language: Language): string[] {
  const text = homeText[language];
  const home = community.homes.get(guildId);
  if (!home) return [text.settings.noHome, ...forgottenLine(text, community.homes.whyForgotten(guildId))];
  const morning = nextMorning(home, community.posts.isOwed(guildId, morningOccasion(today())));
  const nextPosts = [text.settings.morning(fullTime(morning)), nightLine(text, home.night)];
  return [
    text.settings.home(`<#${home.channelId}>`, LANGUAGE_NAMES[home.language]),
    ...(hasHomeEvents(community, guildId) ? nextPosts : [text.settings.noPosts]),
    ...failureLine(text, home),
  ];
}

export function settingsMessage(community: Community, guildId: string, language: Language): Message {
  const zone = homeText[language].settings.zone(escapeMarkdown(timeZone()));
  return { content: [...settingsLines(community, guildId, language), zone].join('\n') };
}
