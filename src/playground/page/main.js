/** @import { ChatEvent } from '../protocol.ts' */
import {
  currentMessage,
  forgetMessage,
  hidePrivateMessages,
  replaceMessages,
  scrollToEnd,
  showMessage,
} from './chat/chat.js';
import { drawAll } from './chat/messages.js';
import { drive } from './chat/race-keys.js';
import { composerKey, focusComposer, isTyping, redrawComposer, startCommand } from './composer/composer.js';
import { closePicker } from './composer/picker.js';
import { onClick } from './dom.js';
import { redrawFrame, redrawSidebar } from './frame.js';
import { notify } from './notice.js';
import { follow } from './server.js';
import { session, setLocale, setPlayer } from './session.js';
import { guardAgainstDoubleClicks } from './single-click.js';

/** @param {ChatEvent} event */
function receive(event) {
  switch (event.type) {
    case 'message':
      showMessage(event.message);
      return event.message.pings.length > 0 ? redrawSidebar() : undefined;
    case 'forget':
      return forgetMessage(event.id);
    case 'players':
      session.setup.players = event.players;
      drawAll();
      return redrawFrame();
    case 'snapshot':
      session.setup = event.setup;
      replaceMessages(event.messages);
      return redrawFrame();
  }
}

guardAgainstDoubleClicks();

onClick(document.body, 'data-player', (name) => {
  if (name === session.player) return;
  setPlayer(name);
  hidePrivateMessages();
  closePicker();
  scrollToEnd();
  follow(receive);
});

onClick(document.body, 'data-locale', (tag) => {
  setLocale(tag);
  notify();
  closePicker();
  redrawFrame();
  drawAll();
  redrawComposer();
});

onClick(document.body, 'data-command', startCommand);

// As in Discord, typing or pasting anywhere goes to the composer.
document.addEventListener('keydown', (event) => {
  // Some layouts, Brazil's among them, type a slash with AltGr, which Windows reports as Ctrl+Alt.
  const shortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');
  if (shortcut) return;
  if ((!isTyping() && drive(event, currentMessage())) || composerKey(event)) event.preventDefault();
  else if (/^\S$/u.test(event.key)) focusComposer();
});
document.addEventListener('paste', focusComposer);

document.addEventListener('visibilitychange', () => follow(receive));

follow(receive);
