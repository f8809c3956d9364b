import { pathToFileURL } from 'node:url';
import { HostError, StoppedError } from '../errors.ts';
import { requireOnDemand } from '../package.ts';
import { causeOf } from './causes.ts';

/** libsql aborts the process on a boolean or a lone Buffer, and refuses a lone null. */
type Value = string | number | Buffer;

interface Statement {
  run(...values: Value[]): { changes: number | bigint };
  all(...values: Value[]): unknown[];
}

/** What node:sqlite and libsql have in common. */
interface Driver {
  exec(sql: string): void;
  prepare(sql: string): Statement;
  close(): void;
}

function openDriver(path: string, readOnly: boolean): Driver {
  const builtIn = process.getBuiltinModule('node:sqlite') as typeof import('node:sqlite') | undefined;
  if (builtIn) return new builtIn.DatabaseSync(path, { readOnly });
  return new (loadLibsql())(readOnly ? `${pathToFileURL(path).href}?mode=ro` : path);
}

function loadLibsql(): new (path: string) => Driver {
  try {
    return requireOnDemand('libsql');
  } catch {
    throw new HostError('No SQLite driver: use Node 22.13 or newer, or install the optional dependencies.');
  }
}

/** How long a write waits for another program's lock. Every player waits with it. */
const LOCK_WAIT_MS = 250;

/** An SQLite connection: Node's own where it has one, and libsql on Node 20. */
export class Database {
  #driver: Driver | undefined;
  readonly #statements = new Map<string, Statement>();
  readonly #rollbackListeners: (() => void)[] = [];
  #openTransactions = 0;
  #waitsForLocks = true;

  constructor(path: string, { readOnly = false } = {}) {
    this.#driver = openDriver(path, readOnly);
    this.#setWaitsForLocks(true);
  }

  /** Its size, with whatever is still in the write-ahead log. */
  get bytes(): number {
    return this.value<number>('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size') ?? 0;
  }

  get isInTransaction(): boolean {
    return this.#openTransactions > 0;
  }

  exec(sql: string): void {
    this.#connection.exec(sql);
  }

  /**
   * Returns how many rows it changed. It always runs in a transaction, so that a lock is met by BEGIN: libsql
   * never resets a prepared statement that met one, and every later commit would fail.
   */
  run(sql: string, ...values: Value[]): number {
    const execute = (): number => Number(this.#prepared(sql).run(...values).changes);
    return this.isInTransaction ? execute() : this.transaction(execute);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  /** The first column of the first row. */
  value<Result extends Value | null>(sql: string, ...values: Value[]): Result | undefined {
    const [row = {}] = this.all<Record<string, Result>>(sql, ...values);
    return Object.values<Result>(row)[0];
  }

  /** `rows` is a table and its WHERE clause. */
  count(rows: string, ...values: Value[]): number {
    return this.value<number>(`SELECT count(*) FROM ${rows}`, ...values) ?? 0;
  }

  /** Commits all of `work`, or none of it. Inside another transaction, it becomes a part of that one. */
  transaction<Result>(work: () => Result): Result {
    const isNested = this.isInTransaction;
    if (isNested) this.exec('SAVEPOINT nested');
    else this.#begin();
    this.#openTransactions++;
    try {
      const result = work();
      this.exec(isNested ? 'RELEASE nested' : 'COMMIT');
      return result;
    } catch (error) {
      this.#rollBack(isNested ? 'ROLLBACK TO nested; RELEASE nested' : 'ROLLBACK');
      for (const listener of this.#rollbackListeners) listener();
      throw error;
    } finally {
      if (--this.#openTransactions === 0) this.#rollbackListeners.length = 0;
    }
  }

  /** Calls `listener` whenever a part of the open transaction is taken back. Outside of one, it does nothing. */
  onRollback(listener: () => void): void {
    if (this.isInTransaction) this.#rollbackListeners.push(listener);
  }

  /** libsql keeps the file open until its statements are collected, so a lock must be taken with `exec` alone. */
  close(): void {
    this.#statements.clear();
    this.#driver?.close();
    this.#driver = undefined;
  }

  get #connection(): Driver {
    if (!this.#driver) throw new StoppedError('The database has been closed.');
    return this.#driver;
  }

  /** A lock that outlasts one wait is not waited for again, or every request would stall behind the one before. */
  #begin(): void {
    try {
      this.exec('BEGIN IMMEDIATE');
      if (!this.#waitsForLocks) this.#setWaitsForLocks(true);
    } catch (error) {
      if (causeOf(error) === 'locked') this.#setWaitsForLocks(false);
      throw error;
    }
  }

  #setWaitsForLocks(waits: boolean): void {
    this.#waitsForLocks = waits;
    this.exec(`PRAGMA busy_timeout = ${waits ? LOCK_WAIT_MS : 0}`);
  }

  #rollBack(sql: string): void {
    try {
      this.exec(sql);
    } catch {
      // After some errors, such as a full disk, SQLite has rolled everything back already and refuses to again.
    }
  }

  #prepared(sql: string): Statement {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
