import { communityText } from '../src/community/text/index.ts';
import type { Answer, Command, Reply, SlowReply } from '../src/discord/command.ts';
import { definitionsFrom } from '../src/discord/definitions.ts';
import { UnknownActionError } from '../src/discord/errors.ts';
import { fileMessages } from '../src/discord/file-messages.ts';
import type { Button } from '../src/discord/message.ts';
import type { Request } from '../src/discord/request.ts';
import { PlayerError } from '../src/errors.ts';
import type { Arcade } from '../src/games/index.ts';

const { command, subcommand } = definitionsFrom(communityText);
const definition = command('privacy', subcommand('privacy export'), subcommand('privacy delete'));

export function privacyCommand({ privacy }: Arcade): Command {
  function holdings({ userId, language }: Request): string[] {
    const lines = privacy.describe(userId, language);
    if (lines.length === 0) throw new PlayerError(communityText[language].privacy.nothing);
    return lines;
  }

  function sendCopy(request: Request): SlowReply {
    const { exported } = communityText[request.language].privacy;
    holdings(request);
    return { kind: 'private', work: () => fileMessages(request, privacy.export(request.userId), exported) };
  }

  function ask(request: Request): Reply {
    const text = communityText[request.language].privacy;
    const button = (action: 'confirm' | 'cancel', style: Button['style']): Button => ({
      id: { command: 'privacy', action, owner: request.userId },
      label: text[action],
      style,
    });
    const content = [text.question, ...holdings(request).map((line) => `- ${line}`), text.remains].join('\n');
    return {
      kind: 'private',
      message: { content, rows: [[button('confirm', 'danger'), button('cancel', 'plain')]] },
    };
  }

  function erase({ userId, language }: Request): Answer {
    const erased = { content: communityText[language].privacy.erased };
    return { kind: 'private', work: () => privacy.erase(userId).then(() => [erased]) };
  }

  return {
    definition,
    run(request) {
      const { action, language } = request;
      if (action === 'export') return sendCopy(request);
      if (action === 'delete') return ask(request);
      if (action === 'confirm') return erase(request);
      if (action === 'cancel')
        return { kind: 'update', message: { content: communityText[language].privacy.kept } };
      throw new UnknownActionError();
    },
  };
}
