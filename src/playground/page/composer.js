/** @import { Command } from './commands.js' */
/** @import { Field } from './fields.js' */
import { commandNamed, labelOf, matching } from './commands.js';
import { byId, h } from './dom.js';
import { createField } from './fields.js';
import { notify } from './notice.js';
import { COMBOBOX, closePicker, openPicker, pickerKey } from './picker.js';
import { act } from './server.js';
import { words } from './session.js';

const form = byId('composer', HTMLFormElement);
const box = byId('fields', HTMLElement);
const menu = byId('menu', HTMLButtonElement);
const sendButton = byId('send', HTMLButtonElement);
const search = h('input', { ...COMBOBOX, id: 'search', autocapitalize: 'none', spellcheck: 'false' });

/** The command that is being filled in. @type {{ command: Command, fields: Field[] } | undefined} */
let draft;

export const composerIsEmpty = () => !draft && search.value === '';

export function focusComposer() {
  (draft ? (draft.fields[0]?.input ?? sendButton) : search).focus();
}

/** @param {string} label @param {string} symbol */
function setMenu(label, symbol) {
  menu.ariaLabel = label;
  menu.textContent = symbol;
}

export function resetComposer() {
  draft = undefined;
  closePicker();
  search.value = '';
  search.placeholder = words().placeholder;
  search.ariaLabel = words().command;
  sendButton.ariaLabel = words().send;
  setMenu(words().commands, '/');
  if (!search.isConnected) box.replaceChildren(search);
}

/** On a touch screen the keyboard is put away, or it would cover the answer. */
function startOver() {
  resetComposer();
  if (matchMedia('(pointer: coarse)').matches) search.blur();
  else search.focus();
}

/** @param {Command} command */
export function compose(command) {
  closePicker();
  /** @type {Field[]} */
  const fields = command.options.map((option, index) =>
    createField(command.path, option, () => (fields[index + 1]?.input ?? sendButton).focus()),
  );
  draft = { command, fields };
  setMenu(words().cancel, '×');
  box.replaceChildren(h('b', {}, `/${command.label}`), ...fields.map(({ element }) => element));
  focusComposer();
}

/** @param {string} path @param {Field[]} fields */
export async function run(path, fields = []) {
  startOver();
  try {
    const entries = await Promise.all(fields.map(async (field) => [field.name, await field.value()]));
    await act({ type: 'command', path, values: Object.fromEntries(entries) });
  } catch {
    notify(words().unreadable);
  }
}

function offerCommands() {
  if (search.value === '') return closePicker();
  const items = matching(search.value).map((command) => ({
    label: `/${command.label}`,
    tags: command.options.map(labelOf),
    detail: command.description,
    /** @param {string} [key] */
    pick: (key) => (command.options.length > 0 || key === 'Tab' ? compose(command) : void run(command.path)),
  }));
  openPicker(search, items.length > 0 ? words().commands : words().noMatch, items, true);
}

function submit() {
  if (!draft) {
    const named = commandNamed(search.value);
    if (!named) return search.focus();
    compose(named);
    return submit();
  }
  const faulty = draft.fields.find((field) => field.problem());
  if (!faulty) return void run(draft.command.path, draft.fields);
  const { input } = faulty;
  // Enter may also just move on to the next option that is needed.
  const movesOn = input.value === '' && document.activeElement !== input;
  input.focus();
  if (movesOn) return;
  input.ariaInvalid = 'true';
  notify(faulty.problem());
}

function cancel() {
  notify();
  resetComposer();
  search.focus();
}

search.addEventListener('focus', offerCommands);
search.addEventListener('input', () => {
  const named = search.value.endsWith(' ') && commandNamed(search.value);
  if (named) compose(named);
  else offerCommands();
});

menu.addEventListener('click', () => {
  if (draft) return cancel();
  search.value = '/';
  search.focus();
  offerCommands();
});

form.addEventListener('submit', (event) => {
  event.preventDefault();
  submit();
});
form.addEventListener('focusout', closePicker);
form.addEventListener('input', ({ target }) => {
  if (target instanceof HTMLElement) target.ariaInvalid = null;
  notify();
});
form.addEventListener('keydown', (event) => {
  if (event.isComposing) return;
  const erasesCommand = event.key === 'Backspace' && draft?.fields.every(({ input }) => input.value === '');
  if (event.key === 'Escape' || erasesCommand) cancel();
  else if (!pickerKey(event)) return;
  event.preventDefault();
  // The key is spent here, even if it has left the composer empty.
  event.stopPropagation();
});
