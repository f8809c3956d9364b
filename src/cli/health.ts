import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { Health } from '../bot.ts';
import { HostError, messageOf } from '../errors.ts';
import type { Address } from './config.ts';

export async function listenForHealthChecks(address: Address): Promise<Server> {
  const server = createServer().unref();
  try {
    await once(server.listen(address), 'listening');
    return server;
  } catch (error) {
    throw new HostError(`HEALTH_ADDRESS cannot be used: ${messageOf(error)}`);
  }
}

export function answerWith(check: () => Health): RequestListener {
  return ({ method, url = '' }, response) => {
    if (url.split('?')[0] !== '/healthz') return void response.writeHead(404).end();
    if (method !== 'GET' && method !== 'HEAD')
      return void response.writeHead(405, { allow: 'GET, HEAD' }).end();
    const health = check();
    const ok = health.gatewayUp && health.databaseWritable;
    response
      .writeHead(ok ? 200 : 503, { 'content-type': 'application/json', 'cache-control': 'no-store' })
      .end(JSON.stringify({ ok, ...health, uptimeSeconds: Math.floor(process.uptime()) }));
  };
}
