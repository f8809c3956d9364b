import { basename } from 'node:path';
import type { Arcade } from '../src/arcade.ts';
import {
  eraseUser,
  exportUser,
  type Holdings,
  holdingsOf,
  holdsNothing,
} from '../src/community/privacy/personal-data.ts';
import type { Answer, Command, Reply } from '../src/discord/command.ts';
import { command, subcommand } from '../src/discord/definitions.ts';
import { escapeMarkdown } from '../src/discord/markdown.ts';
import type { Button } from '../src/discord/message.ts';
import type { Request } from '../src/discord/request.ts';
import { UnknownActionError } from '../src/discord/router.ts';
import { PlayerError } from '../src/errors.ts';
import { textFor } from '../src/text/index.ts';
import { fileMessages } from '../src/views/files.ts';

const definition = command('privacy', subcommand('privacy export'), subcommand('privacy delete'));

export function privacyCommand({ storage, liveRaces, jobs }: Arcade): Command {
  function holdings({ userId, locale }: Request): Holdings {
    const held = holdingsOf(storage, userId);
    if (holdsNothing(held)) throw new PlayerError(textFor(locale).privacy.nothing);
    return held;
  }

  function sendCopy(request: Request): Answer {
    const { userId, uploadLimit } = request;
    const text = textFor(request.locale);
    const logs = holdings(request).nicknames.flatMap((nickname) => storage.journal.find(nickname) ?? []);
    const messages = jobs.run(userId, () => {
      liveRaces.saveAll();
      const data = Buffer.from(JSON.stringify(exportUser(storage, userId), null, 2));
      const sources = [
        { name: 'fliperama.json', data },
        ...logs.map(({ path }) => ({ name: basename(path), path })),
      ];
      return fileMessages(text, sources, uploadLimit, text.privacy.exported);
    });
    return { kind: 'private', messages };
  }

  function ask(request: Request): Reply {
    const { privacy } = textFor(request.locale);
    const held = holdings(request);
    const button = (action: 'confirm' | 'cancel', style: Button['style']): Button => ({
      id: { command: 'privacy', action, owner: request.userId, detail: '' },
      label: privacy[action],
      style,
    });
    const content = privacy.question({ ...held, nicknames: held.nicknames.map(escapeMarkdown) });
    return {
      kind: 'private',
      message: { content, rows: [[button('confirm', 'danger'), button('cancel', 'plain')]] },
    };
  }

  function erase({ userId, locale }: Request): Reply {
    liveRaces.forget(userId);
    eraseUser(storage, userId);
    return { kind: 'update', message: { content: textFor(locale).privacy.erased } };
  }

  return {
    definition,
    run(request) {
      const { action, locale } = request;
      if (action === 'export') return sendCopy(request);
      if (action === 'delete') return ask(request);
      if (action === 'confirm') return erase(request);
      if (action === 'cancel') return { kind: 'update', message: { content: textFor(locale).privacy.kept } };
      throw new UnknownActionError();
    },
  };
}
