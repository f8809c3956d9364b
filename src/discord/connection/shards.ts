import { SimpleShardingStrategy, WebSocketShardStatus } from 'discord.js';
import type { WebSocket } from 'ws';

type Manager = ConstructorParameters<typeof SimpleShardingStrategy>[0];

/** discord.js keeps these private, and offers no other way to a shard's socket. */
interface Internals {
  readonly shards: ReadonlyMap<number, { status: WebSocketShardStatus; connection: WebSocket | null }>;
}

/**
 * The stock shards, which stop for good at `signal`. After `Client.destroy` alone, a shard that was not ready goes on
 * connecting for ever, and a handshake that fails later is an uncaught error.
 */
export function stoppableShards(manager: Manager, signal: AbortSignal): SimpleShardingStrategy {
  const strategy = new SimpleShardingStrategy(manager);
  signal.addEventListener('abort', () => {
    // A shard asks for its session before each connection, and from now on gets no answer.
    manager.options.retrieveSessionInfo = () => new Promise(() => {});
    for (const { status, connection } of (strategy as unknown as Internals).shards.values()) {
      connection?.on('error', () => {});
      if (status !== WebSocketShardStatus.Ready) connection?.terminate();
    }
  });
  return strategy;
}
