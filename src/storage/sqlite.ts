import { createRequire } from 'node:module';
import { HostError } from '../errors.ts';

/** libsql aborts the process on a boolean or a lone Buffer, and refuses a lone null. */
type Value = string | number;

interface Statement {
  run(...values: Value[]): unknown;
  all(...values: Value[]): unknown[];
}

/** What node:sqlite and libsql have in common. */
interface Driver {
  exec(sql: string): void;
  prepare(sql: string): Statement;
  close(): void;
}

function loadDriver(): new (path: string) => Driver {
  const builtIn = process.getBuiltinModule('node:sqlite') as typeof import('node:sqlite') | undefined;
  if (builtIn) return builtIn.DatabaseSync;
  try {
    return createRequire(import.meta.url)('libsql');
  } catch {
    throw new HostError('No SQLite driver: use Node 22.13 or newer, or install the optional dependencies.');
  }
}

/** An SQLite connection: Node's own where it has one, and libsql on Node 20. */
export class Database {
  readonly #driver: Driver;
  readonly #statements = new Map<string, Statement>();

  constructor(path: string) {
    this.#driver = new (loadDriver())(path);
  }

  exec(sql: string): void {
    this.#driver.exec(sql);
  }

  run(sql: string, ...values: Value[]): void {
    this.#prepared(sql).run(...values);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  /** The first column of the first row. */
  value<Result extends Value | null>(sql: string, ...values: Value[]): Result | undefined {
    const [row = {}] = this.all<Record<string, Result>>(sql, ...values);
    return Object.values<Result>(row)[0];
  }

  /** Commits all of `work`, or none of it. */
  transaction<Result>(work: () => Result): Result {
    this.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      // After some errors, such as a full disk, SQLite has rolled back already and would refuse to again.
      this.exec('SAVEPOINT anyway; ROLLBACK');
      throw error;
    }
  }

  /** libsql keeps the file open until its statements are collected, so a lock must be taken with `exec` alone. */
  close(): void {
    this.#statements.clear();
    this.#driver.close();
  }

  #prepared(sql: string): Statement {
    const statement = this.#statements.get(sql) ?? this.#driver.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
