/** A command or a control that this version of the bot does not know. */
export class UnknownActionError extends Error {}
