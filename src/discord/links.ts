import { ApplicationIntegrationType } from 'discord.js';

const authorizeUrl = (applicationId: string, query: string): string =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&${query}`;

/** Adds the bot to a server. It asks for no permission. */
export const inviteUrlOf = (applicationId: string): string =>
  authorizeUrl(applicationId, 'scope=bot+applications.commands');

/** Adds the app to a user's own account. */
export const userInstallUrlOf = (applicationId: string): string =>
  authorizeUrl(
    applicationId,
    `integration_type=${ApplicationIntegrationType.UserInstall}&scope=applications.commands`,
  );
