// Reads the options of a command that was typed on one line. It knows no command and nothing of the page.
//
// - `option:value` gives an option by its name, in any order. A text value runs on to the next option's
//   name, whatever words it holds.
// - Without names, words that spell a choice go to its option, and the words before them are the free text.
// - Quotes around a text keep all of it as text.
// - A line that could mean two things has a problem, and so is not sent.

/**
 * @typedef {object} Choice
 * @property {string} value
 * @property {string} label
 * @property {string[]} spellings Folded.
 */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} label
 * @property {string[]} spellings Folded.
 * @property {boolean} [required]
 * @property {Choice[]} [choices] Without them, it takes free text.
 */

/** @typedef {{ text: string, start: number, end: number, quoted: boolean }} Word */
/** @typedef {{ kind: 'missing' | 'notAChoice' | 'ambiguous' | 'unknown' | 'repeated' | 'extra', option?: Option, text?: string }} Problem */

/**
 * @typedef {object} Reading
 * @property {Map<string, string>} texts What was typed for each option.
 * @property {string} [last] The option with which the line ends.
 * @property {boolean} [endsInNamedText] If so, whatever is typed next joins that text.
 * @property {Problem} [problem] Why the line itself is in doubt. `problemWith` also checks its values.
 */

const WORD = /["“]([^"”]*)["”](?=\s|$)|\S+/y;
const NAME = /([\p{L}\p{M}_-]+):/uy;

/** Drops case and accents, for comparing. @param {string} text */
export const fold = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** @param {string} text */
const spellingOf = (text) => fold(text).replace(/^@|,$/g, '').replace(/\s+/g, ' ');

/** @param {Option} option @param {string} text */
const exactChoice = ({ choices }, text) =>
  choices?.find(({ spellings }) => spellings.includes(spellingOf(text)));

/** The choices that `text` may be the start of, or the start of a word in. @param {Option} option @param {string} text */
export function fittingChoices(option, text) {
  const exact = exactChoice(option, text);
  if (exact) return [exact];
  const start = ` ${spellingOf(text)}`;
  return (option.choices ?? []).filter(({ spellings }) =>
    spellings.some((each) => ` ${each}`.includes(start)),
  );
}

/** The one choice that `text` can mean. @param {Option} option @param {string} text */
export function choiceFor(option, text) {
  const [choice, rival] = text ? fittingChoices(option, text) : [];
  return rival ? undefined : choice;
}

/** Cuts a line at each option's name. The first part has none. @param {string} line @param {Option[]} options */
function split(line, options) {
  /** @type {{ option?: Option, words: Word[] }[]} */
  const parts = [{ words: [] }];
  for (let at = 0; at < line.length; ) {
    NAME.lastIndex = WORD.lastIndex = at;
    const name = NAME.exec(line)?.[1];
    const option = options.find(({ spellings }) => name && spellings.includes(fold(name)));
    const [word = ' ', inQuotes] = WORD.exec(line) ?? [];
    const end = option ? NAME.lastIndex : at + word.length;
    if (option) parts.push({ option, words: [] });
    else if (word !== ' ')
      parts.at(-1)?.words.push({ text: inQuotes ?? word, start: at, end, quoted: inQuotes !== undefined });
    at = end;
  }
  return parts;
}

class Reader {
  /** @type {Reading} */
  reading = { texts: new Map() };
  #line;
  #options;
  #lastEnd = -1;

  /** @param {string} line @param {Option[]} options */
  constructor(line, options) {
    this.#line = line;
    this.#options = options;
    const [unnamed, ...parts] = split(line, options);
    const final = parts.at(-1);
    // The page writes an option's name as a prompt, and the player may pass over it.
    const named = parts.filter((part) => part.words.length > 0 || part === final);
    for (const { option } of named) {
      if (option && this.reading.texts.has(option.name)) this.#doubt({ kind: 'repeated', option });
      if (option) this.reading.texts.set(option.name, '');
    }
    for (const { option, words } of named) if (option) this.#readNamed(option, words);
    this.#readUnnamed(unnamed?.words ?? []);
    if (final?.words.length === 0) this.reading.last = final.option?.name;
    this.reading.endsInNamedText = final !== undefined && !final.option?.choices;
  }

  /** The options that nothing has been given for yet. */
  get #open() {
    return this.#options.filter(({ name }) => !this.reading.texts.has(name));
  }

  /** @param {Problem} problem */
  #doubt(problem) {
    this.reading.problem ??= problem;
  }

  /** @param {Word[]} words */
  #textOf(words) {
    const [first, ...others] = words;
    return others.length === 0 ? (first?.text ?? '') : this.#line.slice(first?.start, others.at(-1)?.end);
  }

  /** @param {Option} option @param {Word[]} words */
  #give(option, words) {
    const end = words.at(-1)?.end;
    if (end === undefined) return;
    if (end > this.#lastEnd) [this.#lastEnd, this.reading.last] = [end, option.name];
    this.reading.texts.set(option.name, this.#textOf(words));
    const stray = words.find(({ text, quoted }) => !quoted && /^\p{L}+:/u.test(text));
    if (stray) this.#doubt({ kind: 'unknown', text: stray.text.split(':')[0] });
  }

  /** How many of the first words spell one of the option's choices. @param {Option} option @param {Word[]} words */
  #choiceLength(option, words) {
    const longest = Math.max(
      0,
      ...(option.choices ?? []).flatMap(({ spellings }) => spellings.map((each) => each.split(' ').length)),
    );
    let length = Math.min(longest, words.length);
    while (length > 0 && !exactChoice(option, this.#textOf(words.slice(0, length)))) length--;
    return length;
  }

  /** @param {Option} option @param {Word[]} words */
  #readNamed(option, words) {
    const length = this.#choiceLength(option, words) || words.length;
    this.#give(option, words.slice(0, length));
    this.#readUnnamed(words.slice(length));
  }

  /** @param {Word[]} words */
  #readUnnamed(words) {
    const text = this.#open.find(({ choices }) => !choices);
    const first = this.#options.find(({ choices }) => choices);
    if (text) this.#readText(text, words, first && this.#open.includes(first) ? first : undefined);
    else this.#readChoices(words);
  }

  /**
   * Free text, up to the last words that spell a choice of the `next` option.
   * @param {Option} option
   * @param {Word[]} words
   * @param {Option | undefined} next
   * @returns {void}
   */
  #readText(option, words, next) {
    const cut = words.findLastIndex(
      (word, at) => next && !word.quoted && this.#choiceLength(next, words.slice(at)),
    );
    if (next && cut === 0) return this.#readNamed(next, words);
    const text = cut < 0 ? words : words.slice(0, cut);
    this.#give(option, text);
    if (cut > 0) this.reading.texts.set(option.name, this.#textOf(text).replace(/,$/, ''));
    this.#readChoices(words.slice(text.length));
    // A choice may follow the text or, where no `next` option has to come between them, stand before it.
    if (text.length > 1)
      for (const word of next ? text.slice(-1) : [text[0], text.at(-1)]) this.#doubtEdge(word?.text ?? '');
  }

  /** A word at the edge of a text may have been meant for an option that is still open. @param {string} text */
  #doubtEdge(text) {
    const rival = this.#open.find((each) => exactChoice(each, text));
    const complete = !this.#open.some(({ required }) => required);
    if (rival && complete) this.#doubt({ kind: 'ambiguous', option: rival, text });
  }

  /** Choices in any order. What is left goes to the first option that is still open. @param {Word[]} words @returns {void} */
  #readChoices(words) {
    if (words.length === 0) return;
    const option = this.#open.find((each) => this.#choiceLength(each, words));
    if (option) {
      const length = this.#choiceLength(option, words);
      this.#give(option, words.slice(0, length));
      return this.#readChoices(words.slice(length));
    }
    const [next] = this.#open;
    if (!next) return this.#doubt({ kind: 'extra', text: this.#textOf(words) });
    if (!next.choices) return this.#readUnnamed(words);
    const rest = words.findIndex((_, at) =>
      this.#open.some((each) => each !== next && this.#choiceLength(each, words.slice(at))),
    );
    this.#give(next, rest < 0 ? words : words.slice(0, rest));
    if (rest >= 0) this.#readChoices(words.slice(rest));
  }
}

/** @param {string} line What follows the command's name. @param {Option[]} options */
export const readOptions = (line, options) => new Reader(line, options).reading;

/** Why this cannot be sent, if it cannot. @param {Reading} reading @param {Option[]} options @returns {Problem | undefined} */
export function problemWith({ texts, problem }, options) {
  if (problem) return problem;
  const wrong = options.find(
    (option) => option.choices && texts.get(option.name) && !choiceFor(option, texts.get(option.name) ?? ''),
  );
  if (wrong) return { kind: 'notAChoice', option: wrong, text: texts.get(wrong.name) };
  const missing = options.find(({ name, required }) => required && !texts.get(name));
  return missing && { kind: 'missing', option: missing };
}

/**
 * Writes options by name, so that they read back the same. `last` ends the line, even with no text.
 * @param {Map<string, string>} texts
 * @param {Option[]} options
 * @param {Option} [last]
 */
export function writeOptions(texts, options, last) {
  const given = options.filter((option) => option !== last && texts.get(option.name));
  const parts = [...given, ...(last ? [last] : [])].map(({ name, label }) => {
    const text = texts.get(name) ?? '';
    const needsQuotes = text.includes(':') && !/["”]/.test(text);
    return `${label}:${needsQuotes ? `"${text}"` : text}`;
  });
  return parts.join(' ');
}
