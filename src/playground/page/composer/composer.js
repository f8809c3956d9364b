// The box where commands are typed. The line of text is its only state, and a line that is cleared goes to the history.
/** @import { Draft } from './draft.js' */
import { byId, onClick } from '../dom.js';
import { notify } from '../notice.js';
import { recall, remember, words } from '../session.js';
import { fill } from '../words.js';
import { matching } from './commands.js';
import { lineAt, nextOption, readDraft } from './draft.js';
import { keepLine, neighbourOf } from './history.js';
import { problemWith } from './line.js';
import { botOffer, commandOffer, optionOffer } from './offers.js';
import {
  closePicker,
  firstItem,
  highlightedItem,
  moveHighlight,
  openPicker,
  pickerIsOpen,
} from './picker.js';
import { pastLimit, send } from './send.js';

const form = byId('composer', HTMLFormElement);
const input = byId('line', HTMLInputElement);
const slash = byId('slash', HTMLButtonElement);

/** Whether the player is in the middle of typing a command. */
export const isTyping = () => document.activeElement === input && input.value !== '';

export const focusComposer = () => input.focus();

export function redrawComposer() {
  input.placeholder = words().placeholder;
  input.ariaLabel = words().command;
  byId('send', HTMLButtonElement).ariaLabel = words().send;
  slash.ariaLabel = input.value ? words().cancel : words().commands;
  slash.textContent = input.value ? '×' : '/';
}

/** Shows a line without offering anything for it. @param {string} line */
function show(line) {
  if (input.value !== line) input.value = line;
  input.scrollLeft = input.selectionStart === line.length ? input.scrollWidth : input.scrollLeft;
  remember('line', line);
  closePicker();
  redrawComposer();
}

async function offer() {
  const line = input.value;
  if (line === '') return;
  const draft = readDraft(line);
  if (!draft || draft.rest === '') return openPicker(commandOffer(line, chooseCommand));
  openPicker(optionOffer(draft, write));
  const suggested = await botOffer(draft, write);
  if (suggested && input.value === line && pickerIsOpen()) openPicker(suggested);
}

/** @param {string} line */
function write(line) {
  notify();
  input.focus();
  show(line);
  void offer();
}

/** The line that asks for a command's first option by its name. @param {Draft} draft */
const firstPrompt = (draft) => lineAt(draft, draft.command.options[0]);

/** A command that has no options is run at once. @param {string} path */
function chooseCommand(path) {
  const draft = readDraft(path);
  if (draft?.command.options.length) write(firstPrompt(draft));
  else startCommand(path);
}

/** Runs a command if it needs nothing more, and otherwise asks for it. @param {string} text Such as `f1 start daily`. */
export function startCommand(text) {
  const draft = readDraft(text);
  if (!draft) return;
  const { label, options } = draft.command;
  if (!problemWith(draft, options)) return void dispatch(draft, `/${label}${draft.rest}`);
  keepLine(input.value);
  write(firstPrompt(draft));
}

/** Empties the box, unless it holds some other command that is still being written. @param {Draft} draft @param {string} line */
async function dispatch(draft, line) {
  notify();
  keepLine(line);
  const ledHere = matching(input.value).some(({ path }) => path === draft.command.path);
  if (input.value === line || ledHere) show('');
  // On a touch screen the keyboard is put away, or it would cover the answer.
  if (matchMedia('(pointer: coarse)').matches) input.blur();
  else if (input.value === '') input.focus();
  if ((await send(draft)) || input.value !== '') return;
  // The line comes back selected, so that it can be either mended or typed over.
  show(line);
  input.setSelectionRange(0, line.length);
}

/** @param {Draft} draft */
function submitDraft(draft) {
  const { options } = draft.command;
  const problem = problemWith(draft, options);
  if (!problem) {
    const limit = pastLimit(draft);
    return limit ? notify(limit) : void dispatch(draft, input.value);
  }
  const { kind, option, text = '' } = problem;
  const field = options.find((each) => each === option);
  const movesOn = kind === 'missing' && draft.last !== field?.name;
  write(field && !draft.problem ? lineAt(draft, field) : input.value);
  if (!movesOn) notify(fill(words().problems[kind], { option: field?.label ?? '', text }));
}

/** What Enter and the Send button do. */
function submit() {
  if (input.value === '') return;
  const draft = readDraft(input.value);
  const [match, rival] = matching(input.value);
  if (!draft?.rest && match && !rival) return startCommand(match.path);
  const item = highlightedItem();
  if (item) item.pick();
  else if (draft) submitDraft(draft);
  else write(input.value);
}

/** What Tab does: takes a suggestion, or moves on to the next option. Returns whether there was either. */
function complete() {
  const draft = readDraft(input.value);
  const item = highlightedItem() ?? firstItem();
  if (!draft?.rest) {
    const completed = item && readDraft(item.label);
    if (completed) write(firstPrompt(completed));
    return item !== undefined;
  }
  const next = draft.problem ? undefined : nextOption(draft);
  if (item) item.pick();
  else if (next) write(lineAt(draft, next));
  return (item ?? next) !== undefined;
}

function cancel() {
  keepLine(input.value);
  write('');
}

/** @param {1 | -1} step 1 is up. */
function arrow(step) {
  if (pickerIsOpen()) return moveHighlight(step > 0 ? -1 : 1);
  const line = neighbourOf(input.value, step);
  if (line !== undefined) show(line);
}

/** Returns whether the key was one for the composer. @param {KeyboardEvent} event */
export function composerKey({ key, shiftKey, isComposing, target }) {
  if (target !== input || isComposing) return false;
  if (key === 'Tab') return !shiftKey && complete();
  if (key === 'Enter') submit();
  else if (key === 'Escape') cancel();
  else if (key === 'ArrowUp' || key === 'ArrowDown') arrow(key === 'ArrowUp' ? 1 : -1);
  else return false;
  return true;
}

input.addEventListener('input', () => write(input.value.trim() ? input.value : ''));
input.addEventListener('click', () => void offer());
input.addEventListener('blur', closePicker);
slash.addEventListener('click', () => (input.value ? cancel() : write('/')));
// The input keeps the focus, and so its list, while a button beside it is pressed.
form.addEventListener('mousedown', (event) => {
  if (event.target !== input) event.preventDefault();
});
form.addEventListener('submit', (event) => {
  event.preventDefault();
  submit();
});
onClick(form, 'data-option', (name) => {
  const draft = readDraft(input.value);
  const option = draft?.command.options.find((each) => each.name === name);
  if (draft && option && !draft.problem) write(lineAt(draft, option));
});

show(recall('line'));
