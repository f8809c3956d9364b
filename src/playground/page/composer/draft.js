// The line in the composer, read as a command, and the ways to rewrite it.
/** @import { Command, Field } from './commands.js' */
/** @import { Reading } from './line.js' */
import { commandIn } from './commands.js';
import { readOptions, writeOptions } from './line.js';

/** @typedef {Reading & { command: Command, rest: string }} Draft */

/** Gives undefined until the line starts with a command's whole name. @param {string} line @returns {Draft | undefined} */
export function readDraft(line) {
  const found = commandIn(line);
  return found && { ...found, ...readOptions(found.rest, found.command.options) };
}

/** The line, rearranged to end in this option. @param {Draft} draft @param {Field} [option] */
export const lineAt = ({ command, texts }, option) =>
  `/${command.label} ${writeOptions(texts, command.options, option)}`;

/**
 * The line with these options set. It ends in the prompt for the next option, if there is one.
 * @param {Draft} draft
 * @param {Record<string, string>} changes
 */
export function lineWith(draft, changes) {
  const texts = new Map([...draft.texts, ...Object.entries(changes)]);
  const changed = { ...draft, texts, last: Object.keys(changes).at(-1) };
  const next = nextOption(changed);
  return next ? lineAt(changed, next) : `${lineAt(changed)} `;
}

/** The first option that has nothing yet, from the one being typed onwards. @param {Draft} draft */
export function nextOption({ command: { options }, texts, last }) {
  const empty = options.filter(({ name }) => name !== last && !texts.get(name));
  const position = options.findIndex(({ name }) => name === last);
  return empty.find((option) => option.required || options.indexOf(option) > position);
}

/** The option that is being typed at the end of the line. @param {Draft} draft */
export function currentOption(draft) {
  const last = draft.command.options.find(({ name }) => name === draft.last);
  if (draft.endsInNamedText) return last;
  const finished = !last || (draft.texts.get(last.name) && draft.rest.endsWith(' '));
  return finished ? nextOption(draft) : last;
}
