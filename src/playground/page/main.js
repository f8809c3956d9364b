/** @import { ChatEvent } from '../protocol.ts' */
import { forgetMessage, redrawChat, replaceMessages, showMessage, steer } from './chat.js';
import { commandAt } from './commands.js';
import { compose, composerIsEmpty, focusComposer, resetComposer, run } from './composer.js';
import { onClick } from './dom.js';
import { redrawFrame } from './frame.js';
import { follow } from './server.js';
import { session, setLocale, setPlayer } from './session.js';

/** @param {ChatEvent} event */
function receive(event) {
  if (event.type === 'message') return showMessage(event.message);
  if (event.type === 'forget') return forgetMessage(event.id);
  session.setup = event.setup;
  redrawFrame();
  replaceMessages(event.messages);
}

onClick(document.body, 'data-player', (name) => {
  setPlayer(name);
  follow(receive);
});

onClick(document.body, 'data-locale', (tag) => {
  setLocale(tag);
  redrawFrame();
  redrawChat();
  resetComposer();
});

onClick(document.body, 'data-command', (path) => {
  const command = commandAt(path);
  if (command?.options.some(({ required }) => required)) compose(command);
  else void run(path);
});

document.addEventListener('keydown', (event) => {
  // Some layouts, Brazil's among them, type a slash with AltGr, which Windows reports as Ctrl+Alt.
  const shortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');
  if (shortcut) return;
  if (composerIsEmpty()) steer(event);
  // As in Discord, typing anywhere types in the composer.
  if (/^\S$/u.test(event.key) && !(event.target instanceof HTMLInputElement)) focusComposer();
});

document.addEventListener('visibilitychange', () => follow(receive));

redrawChat();
resetComposer();
follow(receive);
