import type { IncomingMessage, Server } from 'node:http';
import { GatewayCloseCodes, GatewayOpcodes, type GatewaySendPayload } from 'discord.js';
import { WebSocket, WebSocketServer } from 'ws';
import { isLocal } from '../loopback.ts';

const HEARTBEAT_MS = 45_000;

/** Each shard has one socket. A resume replays what its shard has missed. */
export class Gateway {
  readonly sockets = new Map<number, WebSocket>();
  readonly #server: WebSocketServer;
  readonly #missed = new Map<number, string[]>();
  readonly #token: string;
  readonly #ready: () => object;
  #sequence = 0;

  /** `ready` gives the application's part of the READY event. */
  constructor(server: Server, token: string, ready: () => object) {
    this.#token = token;
    this.#ready = ready;
    const verifyClient = ({ req }: { req: IncomingMessage }): boolean => isLocal(req);
    this.#server = new WebSocketServer({ server, verifyClient }).on('connection', (socket) => {
      socket.on('error', () => socket.terminate());
      socket.on('message', (data: Buffer) => {
        try {
          this.#receive(socket, JSON.parse(data.toString()));
        } catch {
          socket.close(GatewayCloseCodes.DecodeError);
        }
      });
      socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
    });
  }

  dispatch(shard: number, event: string, data: object): void {
    const packet = { op: GatewayOpcodes.Dispatch, t: event, d: data, s: ++this.#sequence };
    const socket = this.sockets.get(shard);
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(packet));
    else this.#missed.get(shard)?.push(JSON.stringify(packet));
  }

  close(): void {
    for (const socket of this.#server.clients) socket.terminate();
  }

  #receive(socket: WebSocket, packet: GatewaySendPayload): void {
    if (packet.op === GatewayOpcodes.Heartbeat)
      socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
    if (packet.op !== GatewayOpcodes.Identify && packet.op !== GatewayOpcodes.Resume) return;
    if (packet.d.token !== this.#token) return socket.close(GatewayCloseCodes.AuthenticationFailed);
    const resuming = packet.op === GatewayOpcodes.Resume;
    const shard = resuming ? Number(packet.d.session_id) : (packet.d.shard?.[0] ?? 0);
    this.sockets.set(shard, socket);
    if (resuming) for (const missed of this.#missed.get(shard) ?? []) socket.send(missed);
    this.#missed.set(shard, []);
    if (resuming) this.dispatch(shard, 'RESUMED', {});
    else this.dispatch(shard, 'READY', { ...this.#ready(), v: 10, guilds: [], session_id: String(shard) });
  }
}
