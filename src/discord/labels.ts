// Apart from definitions.ts, so that a game's text can be loaded without discord.js.

/** The name and the description of a command, a subcommand or an option. */
export type Label = readonly [name: string, description: string];

/** Gives a catalogue's `commands` its type, with the paths that it lists as keys. */
export const labels = <Path extends string>(byPath: Record<Path, Label>): Record<Path, Label> => byPath;
