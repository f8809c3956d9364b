/** @import { CommandOption, RegisteredCommand } from '../discord/schemas.ts' */
import { session } from './session.js';

const SUBCOMMAND = 1;

/**
 * Something that can be run: a command, or one of its subcommands.
 * @typedef {object} Command
 * @property {string} path Its English name, which is what the bot is sent.
 * @property {string} label
 * @property {string} description
 * @property {CommandOption[]} options
 */

/** @param {Pick<CommandOption, 'name' | 'name_localizations'>} named */
export const labelOf = ({ name, name_localizations }) => name_localizations?.[session.locale] ?? name;

/** @param {Pick<CommandOption, 'description' | 'description_localizations'>} described */
export const descriptionOf = ({ description, description_localizations }) =>
  description_localizations?.[session.locale] ?? description;

/** @param {RegisteredCommand | CommandOption} node @returns {Command[]} */
function leaves(node) {
  const { name, options = [] } = node;
  if (options[0]?.type !== SUBCOMMAND) {
    return [{ path: name, label: labelOf(node), description: descriptionOf(node), options }];
  }
  return options
    .flatMap(leaves)
    .map((leaf) => ({ ...leaf, path: `${name} ${leaf.path}`, label: `${labelOf(node)} ${leaf.label}` }));
}

export const allCommands = () => session.setup.commands.flatMap(leaves);

/** @param {string} path */
export const commandAt = (path) => allCommands().find((command) => command.path === path);

/** Without case or accents. @param {string} text */
export const fold = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** @param {string} typed */
const queryOf = (typed) => fold(typed).replace(/^\//, '');

/** A command answers to its English name in every language, as in Discord. @param {Command} command */
const namesOf = ({ label, path }) => [fold(label), path];

/** @param {string} typed */
export const commandNamed = (typed) => allCommands().find((each) => namesOf(each).includes(queryOf(typed)));

/** Those that start with what was typed come first. @param {string} typed */
export function matching(typed) {
  const query = queryOf(typed);
  const parts = query.split(/\s+/);
  /** @param {Command} command */
  const rank = (command) => (namesOf(command).some((name) => name.startsWith(query)) ? 0 : 1);
  return allCommands()
    .filter((command) => namesOf(command).some((name) => parts.every((part) => name.includes(part))))
    .sort((a, b) => rank(a) - rank(b));
}
