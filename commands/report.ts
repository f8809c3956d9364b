import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import type { Arcade } from '../src/arcade.ts';
import type { LogFile } from '../src/battle-log/folder.ts';
import { parseNickname } from '../src/battle-log/nickname.ts';
import { readReport } from '../src/battle-log/report.ts';
import { command, file, suggested } from '../src/definitions.ts';
import type { Command, SlowReply } from '../src/discord/command.ts';
import { download } from '../src/discord/download.ts';
import { plain } from '../src/discord/markdown.ts';
import type { Message } from '../src/discord/message.ts';
import type { Request } from '../src/discord/request.ts';
import { MAX_SUGGESTIONS } from '../src/discord/router.ts';
import { Mistake } from '../src/errors.ts';
import { textFor } from '../src/text/index.ts';
import { illustrate } from '../src/views/card.ts';
import { fileMessages } from '../src/views/files.ts';
import { reportCard } from '../src/views/report.ts';

const definition = command('report', suggested('report nickname'), file('report file'));

export function reportCommand({ storage, chores, logger }: Arcade): Command {
  /** The latest nickname's, unless its first battle is still under way. */
  function ownLog({ userId, locale }: Request): LogFile {
    const latest = storage.battles.get(userId)?.nickname;
    for (const nickname of [latest ?? [], storage.nicknames.ownedBy(userId)].flat()) {
      const log = storage.journal.find(nickname);
      if (log) return log;
    }
    throw new Mistake(textFor(locale).report.noNickname);
  }

  function findLog(request: Request): LogFile {
    const asked = request.button?.detail ?? request.options.nickname;
    if (asked === undefined) return ownLog(request);
    const nickname = parseNickname(asked);
    const log = storage.journal.find(nickname);
    if (!log) throw new Mistake(textFor(request.locale).report.noLog(plain(nickname)));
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
        messages: chores.run(userId, work),
      });
      if (attachment && options.nickname !== undefined) throw new Mistake(text.report.both);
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
