/**
 * Node 22 warns in two lines that its SQLite is experimental. A host can do nothing about that, and it would bury
 * the one line that names a real problem. Every other warning is still printed.
 */
export function hideSqliteWarning(): void {
  for (const print of process.listeners('warning')) {
    process.off('warning', print).on('warning', (warning) => {
      if (!warning.message.startsWith('SQLite is an experimental feature')) print(warning);
    });
  }
}
