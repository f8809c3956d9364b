import { DownloadFailedError, DownloadTooBigError, MAX_DOWNLOAD_MIB } from '../discord/download.ts';
import { BusyError } from '../discord/job-limiter.ts';
import { escapeMarkdown } from '../discord/markdown.ts';
import { type Apologies, NotOwnerError, UnknownActionError } from '../discord/router.ts';
import { TooBigToSendError } from '../discord/uploads.ts';
import { PlayerError } from '../errors.ts';
import { NicknameError } from '../games/battle/log/nickname.ts';
import { NoBattlesError } from '../games/battle/log/report.ts';
import { NicknameTakenError, TooManyNicknamesError } from '../games/battle/nicknames.ts';
import { whyNoBattles } from '../games/battle/report/sections.ts';
import { PetNameError } from '../games/pet/rules/name.ts';
import { textFor } from '../text/index.ts';

/** Puts each kind of bad request into the user's language. */
export const apologies: Apologies = {
  explain(error, { locale, command }) {
    const text = textFor(locale);
    if (error instanceof PlayerError) return error.message;
    if (error instanceof NotOwnerError) return text.general.notYours(command);
    if (error instanceof UnknownActionError) return text.general.unknownAction;
    if (error instanceof BusyError) return text.general.busy[error.who];
    if (error instanceof TooBigToSendError) return text.general.tooBigToSend;
    if (error instanceof PetNameError) return text.pet.nameFaults[error.fault];
    if (error instanceof NicknameError) return text.battle.nicknameFaults[error.fault];
    if (error instanceof NicknameTakenError) return text.battle.nicknameTaken;
    if (error instanceof TooManyNicknamesError)
      return text.battle.tooManyNicknames(error.owned.map(escapeMarkdown));
    if (error instanceof NoBattlesError) return whyNoBattles(text, error);
    if (error instanceof DownloadTooBigError) return text.report.tooBig(MAX_DOWNLOAD_MIB);
    if (error instanceof DownloadFailedError) return text.report.notFetched;
    return undefined;
  },
  sorry: ({ locale }) => textFor(locale).general.sorry,
};
