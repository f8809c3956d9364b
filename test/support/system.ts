// What Windows lacks. Only the tests that need one of these are skipped there.
const isWindows = process.platform === 'win32';

/** Modes and symbolic links. */
export const hasFileModes = !isWindows;
/** A signal that a process can catch, and a shell to send it through. */
export const hasSignals = !isWindows;
/** Deleting or replacing a file that SQLite holds open. */
export const canDeleteOpenFiles = !isWindows;
/** Two files whose names differ only in case, which macOS cannot have either. */
export const tellsCaseApart = process.platform === 'linux';
