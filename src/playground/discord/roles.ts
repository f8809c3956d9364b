export interface Role {
  readonly id: string;
  readonly name: string;
  readonly mentionable: boolean;
}

/** Every server has these two roles, and `@everyone`. */
export const RACERS: Role = { id: '100000000000000201', name: 'Racers', mentionable: true };
export const STAFF: Role = { id: '100000000000000202', name: 'Staff', mentionable: false };

/** The role `@everyone` has its server's id. It is mentionable here, so the bot must know it by that id. */
export const everyoneIn = (guildId: string): Role => ({ id: guildId, name: '@everyone', mentionable: true });
