// The refusals for good, which are all that ends the bot. Whatever else keeps it off the gateway is tried again.
import { GatewayCloseCodes } from 'discord.js';
import { HostError, messageOf } from '../../errors.ts';
import { failureFromError } from '../write-failure.ts';

const TOKEN_REJECTED =
  'DISCORD_TOKEN was rejected by Discord. Copy a new one from the Developer Portal, under Bot > Reset Token.';

/** For the codes after which Discord forbids another connection. */
export function explainClose(code: GatewayCloseCodes): HostError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new HostError(TOKEN_REJECTED);
  return new HostError(`Discord closed the gateway for good, with ${code} (${GatewayCloseCodes[code]}).`);
}

/** Only Discord's own word counts, since a proxy or Cloudflare can answer with any status for a while. */
export function refusalIn(error: unknown, step: 'registering' | 'loggingIn'): HostError | undefined {
  if (error instanceof HostError) return error;
  const { status, code, blocked } = failureFromError(error);
  if (code === undefined || blocked) return undefined;
  if (status === 401) return new HostError(TOKEN_REJECTED);
  if (step === 'loggingIn') return undefined;
  const cause = `${status} ${messageOf(error).replaceAll('\n', ' ')}`;
  const hint = status === 400 ? '' : ' Check DISCORD_API_URL.';
  return new HostError(`Discord refused to register the commands (${cause}).${hint}`);
}
