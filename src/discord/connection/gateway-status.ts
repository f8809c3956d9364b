import {
  type APIGatewayBotInfo,
  type APIGatewaySessionStartLimit,
  REST,
  RequestMethod,
  Routes,
} from 'discord.js';

/** A connection waits no longer than this for an answer that it can do without. */
const TIMEOUT_MS = 2000;

/** What is worth knowing just before a connection. Whatever Discord did not say is missing. */
export interface GatewayStatus {
  /** What Discord's clock says, rounded down to the second. */
  readonly time?: number;
  readonly logins?: APIGatewaySessionStartLimit;
}

/**
 * It never rejects, so no proxy or passing refusal can keep the bot off the gateway. If the token is wrong, the
 * gateway itself will say so.
 */
export async function askGatewayStatus(api: string, token: string): Promise<GatewayStatus> {
  // A client that is kept would forget its token after one 401, and would time its limits by a clock that may jump.
  const rest = new REST({
    api,
    retries: 0,
    rejectOnRateLimit: () => true,
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
  }).setToken(token);
  try {
    const response = await rest.queueRequest({
      method: RequestMethod.Get,
      fullRoute: Routes.gatewayBot(),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { session_start_limit } = (await response.json()) as APIGatewayBotInfo;
    return { time: Date.parse(response.headers.get('date') ?? '') || undefined, logins: session_start_limit };
  } catch {
    return {};
  }
}
