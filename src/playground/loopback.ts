import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Listens on this machine only, and resolves to the server's origin. Port 0 is any free one. */
export async function listen(server: Server, port: number): Promise<string> {
  await once(server.listen({ port, host: '127.0.0.1', backlog: 4096 }), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** False for a request that some other site made a browser send, directly or by rebinding its name. */
export function isLocal({ headers, socket }: IncomingMessage): boolean {
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  const { host = '', origin = `http://${host}` } = headers;
  return hosts.includes(host) && origin === `http://${host}`;
}

export async function close(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  server.closeAllConnections();
  await closed;
}
