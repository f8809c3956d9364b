import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { exportHoldings, listHoldings } from '../src/community/privacy/holdings.ts';
import { communityText } from '../src/community/text/index.ts';
import { withNotice } from '../src/discord/card.ts';
import type { Answer, Command, SlowReply } from '../src/discord/command.ts';
import { definitionsFrom } from '../src/discord/definitions.ts';
import type { Button, Message } from '../src/discord/message.ts';
import type { Request } from '../src/discord/request.ts';
import { isStale } from '../src/discord/stale.ts';
import { fileMessages } from '../src/discord/uploads.ts';
import { PlayerError, UnknownActionError } from '../src/errors.ts';
import { type Arcade, listOf } from '../src/games/index.ts';

/** An erasure that takes longer than this is answered as one that is being finished. */
const LONGEST_WAIT_MS = 10_000;

const { command, subcommand } = definitionsFrom(communityText);
const definition = command('privacy', subcommand('privacy export'), subcommand('privacy delete'));

export function privacyCommand(arcade: Arcade): Command {
  const { members, eraser, erasedToday, backups } = arcade;
  const games = listOf(arcade.games);
  const isBannedSomewhere = ({ userId }: Request): boolean => members.bansOf(userId).length > 0;
  const holdings = ({ userId, language }: Request): string[] => listHoldings(arcade, games, userId, language);
  /** Names what a question lists, so that its button never erases anything else. */
  const versionOf = (request: Request): string =>
    hash('sha256', holdings({ ...request, language: 'en' }).join(), 'base64url').slice(0, 8);

  /** What to tell a user who has nothing to erase. */
  function nothingLeft(request: Request, wording: 'nothing' | 'erased' = 'nothing'): string {
    const text = communityText[request.language].privacy;
    if (eraser.isUnfinished(request.userId)) return text.unfinished;
    return [
      isBannedSomewhere(request) ? text.onlyBans : text[wording],
      ...(eraser.hasSetFileAside(request.userId) ? [text.setAside] : []),
      ...(erasedToday.has(request.userId) ? [text.marked] : []),
    ].join(' ');
  }

  function sendCopy(request: Request): SlowReply {
    const text = communityText[request.language].privacy;
    if (holdings(request).length === 0 && !isBannedSomewhere(request))
      throw new PlayerError(nothingLeft(request));
    return {
      kind: 'private',
      work: () => fileMessages(request, exportHoldings(arcade, games, request.userId), text.exported),
    };
  }

  function question(request: Request): Message {
    const text = communityText[request.language].privacy;
    const lines = holdings(request).map((line) => `- ${line}`);
    if (lines.length === 0) return { content: nothingLeft(request) };
    const id = { command: 'privacy', owner: request.userId };
    const buttons: Button[] = [
      { id: { ...id, action: 'confirm', detail: versionOf(request) }, label: text.confirm, style: 'danger' },
      { id: { ...id, action: 'cancel' }, label: text.cancel },
    ];
    const inBackups = backups.daysKept > 0 ? [text.backups(backups.daysKept)] : [];
    return { content: [text.question, ...lines, text.remains, ...inBackups].join('\n'), rows: [buttons] };
  }

  function erase(request: Request): Answer {
    const text = communityText[request.language].privacy;
    if (isStale(request, versionOf(request))) {
      const message = question(request);
      return { kind: 'update', message: withNotice(message.rows && text.changed, message) };
    }
    async function work(): Promise<Message[]> {
      const done = await Promise.race([
        eraser.erase(request.userId),
        sleep(LONGEST_WAIT_MS, false, { ref: false }),
      ]);
      return [{ content: done ? nothingLeft(request, 'erased') : text.unfinished }];
    }
    return { kind: 'update', work, urgent: true };
  }

  return {
    definition,
    cardActions: ['confirm', 'cancel'],
    openToAll: true,
    run(request) {
      const { action, language } = request;
      if (action === 'export') return sendCopy(request);
      if (action === 'delete') return { kind: 'private', message: question(request) };
      if (action === 'confirm') return erase(request);
      if (action === 'cancel')
        return { kind: 'update', message: { content: communityText[language].privacy.kept } };
      throw new UnknownActionError();
    },
  };
}
