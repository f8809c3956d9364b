import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import type { Arcade } from '../src/arcade.ts';
import { illustrate } from '../src/discord/card.ts';
import type { Command, SlowReply } from '../src/discord/command.ts';
import { command, file, suggested } from '../src/discord/definitions.ts';
import { download } from '../src/discord/download.ts';
import { escapeMarkdown } from '../src/discord/markdown.ts';
import type { Message } from '../src/discord/message.ts';
import type { Request } from '../src/discord/request.ts';
import { MAX_SUGGESTIONS } from '../src/discord/router.ts';
import { PlayerError } from '../src/errors.ts';
import type { LogFile } from '../src/games/battle/log/folder.ts';
import { parseNickname } from '../src/games/battle/log/nickname.ts';
import { readReport } from '../src/games/battle/log/report.ts';
import { reportCard } from '../src/games/battle/report/card.ts';
import { textFor } from '../src/text/index.ts';
import { fileMessages } from '../src/views/files.ts';

const definition = command('report', suggested('report nickname'), file('report file'));

export function reportCommand({ storage, jobs, logger }: Arcade): Command {
  /** The latest nickname's, unless its first battle is still under way. */
  function ownLog({ userId, locale }: Request): LogFile {
    const latest = storage.battles.get(userId)?.nickname;
    for (const nickname of [latest ?? [], storage.nicknames.ownedBy(userId)].flat()) {
      const log = storage.journal.find(nickname);
      if (log) return log;
    }
    throw new PlayerError(textFor(locale).report.noNickname);
  }

  function findLog(request: Request): LogFile {
    const asked = request.button?.detail ?? request.options.nickname;
    if (asked === undefined) return ownLog(request);
    const nickname = parseNickname(asked);
    const log = storage.journal.find(nickname);
    if (!log) throw new PlayerError(textFor(request.locale).report.noLog(escapeMarkdown(nickname)));
    return log;
  }

  async function summarise(
    request: Request,
    bytes: AsyncIterable<Uint8Array>,
    nickname?: string,
  ): Promise<Message[]> {
    const report = await readReport(bytes);
    return [illustrate(reportCard(textFor(request.locale), report, nickname), logger)];
  }

  return {
    definition,
    run(request): SlowReply {
      const { userId, attachment, options, action, uploadLimit } = request;
      const text = textFor(request.locale);
      const slowly = (kind: SlowReply['kind'], work: () => Promise<Message[]>): SlowReply => ({
        kind,
        messages: jobs.run(userId, work),
      });
      if (attachment && options.nickname !== undefined) throw new PlayerError(text.report.both);
      if (attachment) return slowly('private', () => summarise(request, download(attachment)));
      const { path, nickname } = findLog(request);
      if (action === 'download') {
        return slowly('private', () => fileMessages(text, [{ name: basename(path), path }], uploadLimit));
      }
      return slowly('public', () => summarise(request, createReadStream(path), nickname));
    },
    suggest: (request) => storage.nicknames.search(request, request.options.nickname ?? '', MAX_SUGGESTIONS),
  };
}
