import { NicknameError } from '../battle-log/nickname.ts';
import { NoBattlesError } from '../battle-log/report.ts';
import { BusyError } from '../chores.ts';
import { DownloadFailedError, DownloadTooBigError, MAX_DOWNLOAD_MIB } from '../discord/download.ts';
import { plain } from '../discord/markdown.ts';
import { type Apologies, NotOwnerError, UnknownActionError } from '../discord/router.ts';
import { TooBigToSendError } from '../discord/uploads.ts';
import { Mistake } from '../errors.ts';
import { PetNameError } from '../games/pet/name.ts';
import { NicknameTakenError, TooManyNicknamesError } from '../storage/nicknames.ts';
import { textFor } from '../text/index.ts';
import { whyNoBattles } from './report-text.ts';

/** Puts each kind of bad request into the user's language. */
export const apologies: Apologies = {
  explain(error, { locale, command }) {
    const text = textFor(locale);
    if (error instanceof Mistake) return error.message;
    if (error instanceof NotOwnerError) return text.general.notYours(command);
    if (error instanceof UnknownActionError) return text.general.unknownAction;
    if (error instanceof BusyError) return text.general.busy[error.who];
    if (error instanceof TooBigToSendError) return text.general.tooBigToSend;
    if (error instanceof PetNameError) return text.pet.nameFaults[error.fault];
    if (error instanceof NicknameError) return text.battle.nicknameFaults[error.fault];
    if (error instanceof NicknameTakenError) return text.battle.nicknameTaken;
    if (error instanceof TooManyNicknamesError) return text.battle.tooManyNicknames(error.owned.map(plain));
    if (error instanceof NoBattlesError) return whyNoBattles(text, error);
    if (error instanceof DownloadTooBigError) return text.report.tooBig(MAX_DOWNLOAD_MIB);
    if (error instanceof DownloadFailedError) return text.report.notFetched;
    return undefined;
  },
  sorry: ({ locale }) => textFor(locale).general.sorry,
};
