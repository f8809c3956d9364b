// What Windows lacks. Only the tests that need one of these are skipped there.
const isWindows = process.platform === 'win32';

export const hasFileModes = !isWindows;
/** Symbolic links that an ordinary user may make. */
export const hasLinks = !isWindows;
/** A signal that a process can catch, and a shell to send it through. */
export const hasSignals = !isWindows;
/** Deleting or replacing a file that SQLite holds open. */
export const canDeleteOpenFiles = !isWindows;
/** Two files whose names differ only in case, which macOS cannot have either. */
export const tellsCaseApart = process.platform === 'linux';
/** A file whose name is not UTF-8, which macOS cannot have either. */
export const allowsAnyBytesInNames = process.platform === 'linux';
/** The entry of the Docker image, which is written for Linux alone. */
export const runsTheImage = process.platform === 'linux';
/** A locale that is set by `LANG`. */
export const readsLang = !isWindows;
