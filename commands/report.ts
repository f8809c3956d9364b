import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { type Command, MAX_SUGGESTIONS, type SlowReply } from '../src/discord/command.ts';
import { definitionsFrom } from '../src/discord/definitions.ts';
import { download } from '../src/discord/download.ts';
import { fileMessages } from '../src/discord/file-messages.ts';
import { escapeMarkdown } from '../src/discord/markdown.ts';
import type { Request } from '../src/discord/request.ts';
import { PlayerError } from '../src/errors.ts';
import type { LogFile } from '../src/games/battle/log/folder.ts';
import { parseNickname } from '../src/games/battle/log/nickname.ts';
import { readReport } from '../src/games/battle/log/report.ts';
import { reportCard } from '../src/games/battle/report/card.ts';
import { reportText } from '../src/games/battle/report/text/index.ts';
import type { Arcade } from '../src/games/index.ts';

const { command, autocompleteOption, fileOption } = definitionsFrom(reportText);
const definition = command('report', autocompleteOption('report nickname'), fileOption('report file'));

export function reportCommand({ games }: Arcade): Command {
  const { latest, nicknames, journal } = games.battle.battles;

  /** The latest nickname's, unless its first battle is still under way. */
  function ownLog({ userId, language }: Request): LogFile {
    for (const nickname of [latest.get(userId)?.nickname ?? [], nicknames.ownedBy(userId)].flat()) {
      const log = journal.find(nickname);
      if (log) return log;
    }
    throw new PlayerError(reportText[language].noNickname);
  }

  function findLog(request: Request): LogFile {
    const asked = request.press?.detail ?? request.options.nickname;
    if (asked === undefined) return ownLog(request);
    const nickname = parseNickname(asked);
    const log = journal.find(nickname);
    if (!log) throw new PlayerError(reportText[request.language].noLog(escapeMarkdown(nickname)));
    return log;
  }

  return {
    definition,
    run(request): SlowReply {
      const { attachment, options, action } = request;
      const text = reportText[request.language];
      if (attachment && options.nickname !== undefined) throw new PlayerError(text.both);
      if (attachment) {
        return {
          kind: 'private',
          work: async () => [reportCard(text, await readReport(download(attachment)))],
        };
      }
      const { path, nickname } = findLog(request);
      if (action === 'download') {
        return { kind: 'private', work: () => fileMessages(request, [{ name: basename(path), path }]) };
      }
      return {
        kind: 'public',
        work: async () => [reportCard(text, await readReport(createReadStream(path)), nickname)],
      };
    },
    suggest: (request) => nicknames.search(request, request.options.nickname ?? '', MAX_SUGGESTIONS),
  };
}
