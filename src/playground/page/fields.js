// One box in the composer for each option of the chosen command.
/** @import { CommandOption } from '../discord/schemas.ts' */
/** @import { OptionValue } from '../protocol.ts' */
import { descriptionOf, fold, labelOf } from './commands.js';
import { h } from './dom.js';
import { COMBOBOX, closePicker, openPicker } from './picker.js';
import { act } from './server.js';
import { session, words } from './session.js';

const ATTACHMENT = 11;
/** Discord's limit for a text option. */
const MAX_LENGTH = '6000';

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {HTMLElement} element
 * @property {HTMLInputElement} input
 * @property {() => string | undefined} problem Why it cannot be sent as it is.
 * @property {() => OptionValue | Promise<OptionValue> | undefined} value
 */

/** @param {CommandOption} option @param {Node[]} controls */
const pill = (option, ...controls) =>
  h(
    'label',
    { class: option.required ? 'pill' : 'pill optional' },
    h('span', {}, labelOf(option)),
    ...controls,
  );

/** @param {CommandOption} option */
const headingOf = (option) =>
  `${labelOf(option)}${option.required ? '' : ` (${words().optional})`}: ${descriptionOf(option)}`;

/** @param {string} path @param {CommandOption} option @param {() => void} onFilled @returns {Field} */
function textField(path, option, onFilled) {
  const input = h('input', {
    ...(option.choices || option.autocomplete ? COMBOBOX : {}),
    required: option.required,
    maxlength: MAX_LENGTH,
    spellcheck: 'false',
  });
  const typed = () => input.value.trim();
  let choices = (option.choices ?? []).map((choice) => ({ name: labelOf(choice), value: choice.value }));
  const chosen = () => choices.find(({ name, value }) => [name, value].map(fold).includes(fold(typed())));

  /** @param {typeof choices} offered @param {boolean} preselect */
  function offer(offered, preselect) {
    const items = offered.map(({ name }) => ({
      label: name,
      pick() {
        input.value = name;
        closePicker();
        onFilled();
      },
    }));
    openPicker(input, headingOf(option), items, preselect);
  }

  async function suggest() {
    const asked = typed();
    const fitting = choices.filter(({ name }) => fold(name).includes(fold(asked)));
    offer(
      option.choices && chosen() ? choices : fitting,
      Boolean(option.choices && (option.required || asked) && !chosen()),
    );
    if (!option.autocomplete) return;
    const outcome = await act({ type: 'autocomplete', path, option: option.name, typed: asked });
    if (!outcome || asked !== typed() || document.activeElement !== input) return;
    choices = outcome.choices;
    offer(choices, false);
  }

  for (const type of ['focus', 'input']) input.addEventListener(type, () => void suggest());
  return {
    name: option.name,
    element: pill(option, input),
    input,
    problem() {
      if (!typed()) return option.required ? words().required : undefined;
      return option.choices && !chosen() ? words().notAChoice : undefined;
    },
    value() {
      const choice = option.choices ? chosen() : choices.find(({ name }) => name === typed());
      return choice?.value ?? (typed() || undefined);
    },
  };
}

/** @param {File} file @returns {Promise<OptionValue>} */
function encode(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('error', () => reject(reader.error));
    reader.addEventListener('load', () => {
      const url = /** @type {string} */ (reader.result);
      resolve({ name: file.name, base64: url.split(',')[1] ?? '' });
    });
    reader.readAsDataURL(file);
  });
}

/** @param {CommandOption} option @param {() => void} onFilled @returns {Field} */
function fileField(option, onFilled) {
  const input = h('input', { type: 'file', required: option.required });
  const caption = h('u', {}, words().chooseFile);
  const file = () => input.files?.[0];
  input.addEventListener('focus', () => openPicker(input, headingOf(option), [], false));
  input.addEventListener('change', () => {
    caption.textContent = file()?.name ?? words().chooseFile;
    if (file()) onFilled();
  });
  return {
    name: option.name,
    element: pill(option, input, caption),
    input,
    problem() {
      if (!file()) return option.required ? words().required : undefined;
      return (file()?.size ?? 0) > session.setup.uploadLimit ? words().tooLarge : undefined;
    },
    value() {
      const chosen = file();
      return chosen && encode(chosen);
    },
  };
}

/** @param {string} path @param {CommandOption} option @param {() => void} onFilled */
export const createField = (path, option, onFilled) =>
  option.type === ATTACHMENT ? fileField(option, onFilled) : textField(path, option, onFilled);
