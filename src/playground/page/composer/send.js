/** @import { OptionValue } from '../../protocol.ts' */
/** @import { Field } from './commands.js' */
/** @import { Draft } from './draft.js' */
import { notify } from '../notice.js';
import { act } from '../server.js';
import { session, words } from '../session.js';
import { fill } from '../words.js';
import { attachedFile, encode } from './attachment.js';
import { ATTACHMENT, INTEGER, ROLE, USER } from './commands.js';
import { choiceFor } from './line.js';

/** @param {Draft} draft */
const givenOptions = ({ command, texts }) => command.options.filter(({ name }) => texts.get(name));

/** Which of Discord's limits this command is past, if any. @param {Draft} draft */
export function pastLimit(draft) {
  const { uploadLimit, nickLength } = session.setup;
  const attaches = givenOptions(draft).some(({ type }) => type === ATTACHMENT);
  if (attaches && (attachedFile()?.size ?? 0) > uploadLimit) return words().tooLarge;
  const nick = draft.command.path === 'nick' ? (draft.texts.get('nickname') ?? '') : '';
  return nick.length > nickLength ? fill(words().nick.tooLong, { limit: String(nickLength) }) : undefined;
}

/** @param {Field} option @param {string} text @returns {Promise<OptionValue>} */
async function valueOf(option, text) {
  const file = option.type === ATTACHMENT && attachedFile();
  if (file) return encode(file);
  const value = choiceFor(option, text)?.value ?? text;
  if (option.type === INTEGER) return Number(value);
  if (option.type === ROLE) return session.setup.roles.find(({ id }) => id === value) ?? value;
  return option.type === USER ? { userId: value } : value;
}

/** Resolves to whether the player is done with the line. If not, they have been told why. @param {Draft} draft */
export async function send(draft) {
  const { path } = draft.command;
  if (path === 'nick')
    return (await act({ type: 'nick', nick: draft.texts.get('nickname') ?? '' })) !== undefined;
  /** @type {Record<string, OptionValue>} */
  const values = {};
  try {
    for (const option of givenOptions(draft))
      values[option.name] = await valueOf(option, draft.texts.get(option.name) ?? '');
  } catch {
    notify(words().unreadable);
    return false;
  }
  const outcome = await act({ type: 'command', path, values });
  // A private confirmation looks just like a refusal. So a line comes back only if it holds text that may need mending.
  const hasOwnText = givenOptions(draft).some(({ choices, type }) => !choices || type === ATTACHMENT);
  return outcome !== undefined && !(outcome.refused && hasOwnText);
}
