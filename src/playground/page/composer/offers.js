// What the picker offers for the line as it stands.
/** @import { Field } from './commands.js' */
/** @import { Draft } from './draft.js' */
/** @import { Offer } from './picker.js' */
import { h } from '../dom.js';
import { act } from '../server.js';
import { words } from '../session.js';
import { chooseFile } from './attachment.js';
import { ATTACHMENT, matching } from './commands.js';
import { currentOption, lineWith, nextOption } from './draft.js';
import { choiceFor, fittingChoices } from './line.js';

/** A text's last word needs this many letters before it is guessed to be the start of a choice. */
const LETTERS_TO_GUESS = 3;

/** @typedef {(line: string) => void} Write */

/** @param {string} line @param {(path: string) => void} choose @returns {Offer} */
export function commandOffer(line, choose) {
  const items = matching(line).map(({ path, label, options, description }) => ({
    label: `/${label}`,
    tags: options.map((option) => option.label),
    detail: description,
    pick: () => choose(path),
  }));
  return { heading: items.length > 0 ? words().commands : words().noMatch, items, preselect: true };
}

/** A chip for each option, with the value that would be sent. @param {Draft} draft @param {Field} [current] */
const chips = ({ command, texts }, current) =>
  command.options.map((option) => {
    const text = texts.get(option.name) ?? '';
    return h(
      'button',
      {
        type: 'button',
        tabindex: '-1',
        class: option.required ? 'chip' : 'chip optional',
        'data-option': option.name,
        'aria-current': option === current && 'true',
      },
      h('span', {}, option.label),
      text && h('b', {}, choiceFor(option, text)?.label ?? text),
    );
  });

/** @param {Draft} draft @param {Field} [option] @returns {Offer} */
function bareOffer(draft, option) {
  const optional = option?.required ? '' : ` (${words().optional})`;
  // Words typed without a name may be split among several options, so no single option is shown as the prompt.
  const prompts = option && (option.choices || draft.endsInNamedText);
  const heading = prompts ? `${option.label}${optional}: ${option.description}` : draft.command.description;
  return { heading, items: [], reading: chips(draft, option) };
}

/** Takes the last word of a free text for the start of the next option's choice. @param {Draft} draft @param {Field} option @param {Write} write */
function guessOffer(draft, option, write) {
  const next = nextOption(draft);
  const [, text = '', word] = /^(.*?)\s*(\S+)$/.exec(draft.texts.get(option.name) ?? '') ?? [];
  if (!next || !word || (option.required && !text) || /["”]$/.test(draft.rest)) return undefined;
  const items = fittingChoices(next, word).map(({ label }) => ({
    label,
    tags: [next.label],
    pick: () => write(lineWith(draft, { [option.name]: text, [next.name]: label })),
  }));
  return { ...bareOffer(draft, option), items, preselect: next.required && word.length >= LETTERS_TO_GUESS };
}

/** @param {Draft} draft @param {Write} write @returns {Offer} */
export function optionOffer(draft, write) {
  const option = currentOption(draft);
  const offer = bareOffer(draft, option);
  // Taking an offer rewrites the line, which could drop part of one that is ambiguous.
  if (!option || draft.problem) return offer;
  /** @param {string} text */
  const set = (text) => write(lineWith(draft, { [option.name]: text }));
  if (option.type === ATTACHMENT) {
    return {
      ...offer,
      items: [{ label: words().chooseFile, pick: () => chooseFile(({ name }) => set(name)) }],
    };
  }
  if (draft.endsInNamedText) return offer;
  if (!option.choices) return guessOffer(draft, option, write) ?? offer;
  const typed = draft.texts.get(option.name) ?? '';
  const fitting = fittingChoices(option, typed);
  const items = (fitting.length > 0 ? fitting : option.choices).map(({ label }) => ({
    label,
    pick: () => set(label),
  }));
  const undecided = typed ? fitting.length > 1 : option.required && draft.last === option.name;
  return { ...offer, items, preselect: undecided };
}

/** What the bot suggests for the option being typed, if it suggests anything. @param {Draft} draft @param {Write} write */
export async function botOffer(draft, write) {
  const option = currentOption(draft);
  if (!option?.autocomplete || draft.problem) return undefined;
  const typed = draft.texts.get(option.name) ?? '';
  const outcome = await act({ type: 'autocomplete', path: draft.command.path, option: option.name, typed });
  if (!outcome?.choices.length) return undefined;
  const items = outcome.choices.map(({ name, value }) => ({
    label: name,
    pick: () => write(lineWith(draft, { [option.name]: value })),
  }));
  return { ...bareOffer(draft, option), items };
}
