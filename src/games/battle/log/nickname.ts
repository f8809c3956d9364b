import { foldCase } from '../../../text/fold.ts';

export const NICKNAME_MAX = 32;

export type NicknameFault = 'length' | 'characters' | 'dot' | 'device';

export class NicknameError extends Error {
  readonly fault: NicknameFault;

  constructor(fault: NicknameFault) {
    super(`Not a nickname: ${fault}`);
    this.fault = fault;
  }
}

/** No nickname is longer, even with every accent apart from its letter. Normalising more could take seconds. */
const LONGEST_TYPED = 8 * NICKNAME_MAX;

const ALLOWED = /^(?:\p{Letter}\p{Mark}*|[\p{Decimal_Number}_. -])+$/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/;

/** A nickname names a file, so what is allowed is safe as a file's name on any system. */
export function nicknameFault(nickname: string): NicknameFault | undefined {
  if (nickname === '' || Array.from(nickname).length > NICKNAME_MAX) return 'length';
  if (!ALLOWED.test(nickname) || INVISIBLE.test(nickname)) return 'characters';
  if (nickname.startsWith('.') || nickname.endsWith('.')) return 'dot';
  return WINDOWS_DEVICE.test(foldCase(nickname)) ? 'device' : undefined;
}

export function parseNickname(typed: string): string {
  const trimmed = typed.trim();
  if (trimmed.length > LONGEST_TYPED) throw new NicknameError('length');
  const nickname = trimmed.normalize('NFC');
  const fault = nicknameFault(nickname);
  if (fault) throw new NicknameError(fault);
  return nickname;
}
