// The commands that this player can run, in their language. Each can also be typed in the other language.
/** @import { CommandOption, RegisteredCommand } from '../../discord/schemas.ts' */
/** @import { Choice, Option } from './line.js' */
import { nameOf, roleName, session, words } from '../session.js';
import { WORDS } from '../words.js';
import { attachedFile } from './attachment.js';
import { fold } from './line.js';

const SUBCOMMAND = 1;
const STRING = 3;
export const INTEGER = 4;
export const USER = 6;
export const ROLE = 8;
export const ATTACHMENT = 11;

const LONGEST_RANGE = 100;

/** @typedef {Option & { type: number, description: string, autocomplete?: boolean }} Field */

/**
 * Something that can be run: a command, or one of its subcommands.
 * @typedef {object} Command
 * @property {string} path Its English name, which is what the bot is sent.
 * @property {string} label
 * @property {string[]} spellings Folded.
 * @property {string} description
 * @property {Field[]} options
 */

/** @typedef {Pick<CommandOption, 'name' | 'name_localizations'>} Named */

/** @param {Named} named */
const labelOf = ({ name, name_localizations }) => name_localizations?.[session.locale] ?? name;

/** @param {Named} named */
const spellingsOf = ({ name, name_localizations = {} }) =>
  [name, ...Object.values(name_localizations)].map(fold);

/** @param {RegisteredCommand | CommandOption} node */
const describe = (node) => ({
  label: labelOf(node),
  spellings: spellingsOf(node),
  description: node.description_localizations?.[session.locale] ?? node.description,
});

/** @returns {Choice[]} */
function users() {
  const { players, botId, botName } = session.setup;
  const titles = ['p', ...Object.values(WORDS).flatMap(({ player }) => [player, `${player} `])];
  const all = players.map(({ id, seat }) => ({
    id,
    names: [`${seat}`, ...titles.map((title) => title + seat)],
  }));
  return [...all, { id: botId, names: [botName, 'bot'] }].map(({ id, names }, index, everyone) => {
    const name = nameOf(id);
    // A nickname may be anything, another player's name included.
    const shared = everyone.some(
      (other) => other.id !== id && [nameOf(other.id), ...other.names].map(fold).includes(fold(name)),
    );
    const label = shared && id !== botId ? `${words().player} ${index + 1}` : name;
    return { value: id, label: `@${label}`, spellings: [label, ...names, `<@${id}>`].map(fold) };
  });
}

/** @returns {Choice[]} */
const roles = () =>
  session.setup.roles.map(({ id }) => ({
    value: id,
    label: `@${roleName(id)}`,
    spellings: [fold(roleName(id)), `<@&${id}>`],
  }));

/** A short range of integers is offered as a list. @param {CommandOption} option @returns {Choice[] | undefined} */
function integers({ min_value: min = -Infinity, max_value: max = Infinity }) {
  if (max - min >= LONGEST_RANGE) return undefined;
  const all = Array.from({ length: max - min + 1 }, (_, index) => String(min + index));
  return all.map((value) => ({ value, label: value, spellings: [value, value.padStart(2, '0')] }));
}

/** @param {CommandOption} option @returns {Choice[] | undefined} */
function choicesOf(option) {
  const { type, choices } = option;
  if (type === USER) return users();
  if (type === ROLE) return roles();
  if (type === INTEGER) return integers(option);
  if (type === ATTACHMENT) {
    const name = attachedFile()?.name;
    return name ? [{ value: name, label: name, spellings: [fold(name)] }] : [];
  }
  return choices?.map((choice) => ({
    value: choice.value,
    label: labelOf(choice),
    spellings: [...spellingsOf(choice), fold(choice.value), fold(choice.value).replaceAll('-', ' ')],
  }));
}

/** @param {RegisteredCommand | CommandOption} node @returns {Command[]} */
function leaves(node) {
  const { name, options = [] } = node;
  const parent = describe(node);
  if (options[0]?.type !== SUBCOMMAND) {
    const fields = options.map((option) => ({ ...option, ...describe(option), choices: choicesOf(option) }));
    return [{ ...parent, path: name, options: fields }];
  }
  return options.flatMap(leaves).map((leaf) => ({
    ...leaf,
    path: `${name} ${leaf.path}`,
    label: `${parent.label} ${leaf.label}`,
    spellings: parent.spellings.flatMap((first) => leaf.spellings.map((second) => `${first} ${second}`)),
  }));
}

/** Discord's own command for setting a server nickname. It never reaches the bot. @returns {RegisteredCommand} */
function nickCommand() {
  const { description, optionDescription } = words().nick;
  const name_localizations = { 'pt-BR': WORDS['pt-BR'].nick.option };
  const option = { type: STRING, name: 'nickname', name_localizations, description: optionDescription };
  return { name: 'nick', description, options: [option] };
}

const allCommands = () => [...session.setup.commands, nickCommand()].flatMap(leaves);

/** @param {string} path */
export const commandAt = (path) => allCommands().find((command) => command.path === path);

/** The command with which a line starts, and all that follows its name. @param {string} line */
export function commandIn(line) {
  const commands = allCommands();
  for (const name of [/^\s*\/?\s*(\S+)/, /^\s*\/?\s*(\S+\s+\S+)/]) {
    const [start = '', typed = ''] = name.exec(line) ?? [];
    const command = commands.find(({ spellings }) => spellings.includes(fold(typed).replace(/\s+/, ' ')));
    if (command) return { command, rest: line.slice(start.length) };
  }
  return undefined;
}

/** Those that start with what was typed come first. @param {string} typed */
export function matching(typed) {
  const query = fold(typed).replace(/^\//, '');
  const parts = query.split(/\s+/);
  /** @param {Command} command */
  const namesOf = ({ label, path }) => [fold(label), path];
  /** @param {Command} command */
  const rank = (command) => (namesOf(command).some((name) => name.startsWith(query)) ? 0 : 1);
  return allCommands()
    .filter((command) => namesOf(command).some((name) => parts.every((part) => name.includes(part))))
    .sort((a, b) => rank(a) - rank(b));
}
