// The lines that were sent or cancelled in this tab, to be brought back with the arrow keys.

const LENGTH = 50;

/** The newest first. @type {string[]} */
let lines = [];

/** @param {string} line */
export function keepLine(line) {
  if (line.replace('/', '').trim()) lines = [line, ...lines.filter((each) => each !== line)].slice(0, LENGTH);
}

/**
 * The line before or after the one shown. It gives none if the one shown has been edited, since the edit would be lost.
 * @param {string} shown
 * @param {1 | -1} step 1 goes back in time.
 */
export function neighbourOf(shown, step) {
  const at = lines.indexOf(shown);
  if (at < 0 && shown !== '') return undefined;
  return at + step < 0 ? '' : lines[at + step];
}
