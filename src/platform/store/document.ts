import type { z } from 'zod';
import { partitionOf } from '../../base/scope.ts';
import { removeJob, scheduleJob } from '../jobs/store.ts';
import type { Database } from './database.ts';
import { parseJson } from './json.ts';
import { inScope, type Transaction } from './transaction.ts';

export interface Scoped {
  readonly scopeId: string;
}

export interface UserRef extends Scoped {
  readonly userId: string;
}

/** The message holds no stored value, which could be someone's tiles. */
export class DamagedDocument extends Error {
  override readonly name = 'DamagedDocument';
}

export interface Declaration<Ref, Value> {
  /** For the log. */
  readonly name: string;
  /** What follows the scope's id, which puts the document in backups and in the scope's removal. */
  key(ref: Ref): string;
  /** Only the bot writes documents, so a schema need only catch damage: the value is kept as stored. */
  readonly schema: z.ZodType;
  /** A damaged document is reported and counts as missing, unless writing over it would do harm. */
  readonly throwsIfDamaged?: true;
  /** The job that each write schedules, or removes when nothing is due. */
  readonly job?: {
    readonly kind: string;
    id(ref: Ref): string;
    dueAt(value: Value): number | null;
  };
}

/** One kind of stored JSON document. Null stands for a document that does not exist. */
export class StoredDocument<Ref extends Scoped, Value> {
  readonly #declaration: Declaration<Ref, Value>;

  constructor(declaration: Declaration<Ref, Value>) {
    this.#declaration = declaration;
  }

  key(ref: Ref): string {
    return `${ref.scopeId}:${this.#declaration.key(ref)}`;
  }

  async read(tx: Transaction, ref: Ref): Promise<Value | null> {
    return this.#parse(tx, await tx.get(this.key(ref)));
  }

  /** In one call to the store. */
  async readMany(tx: Transaction, refs: readonly Ref[]): Promise<(Value | null)[]> {
    const texts = await tx.getMany(refs.map((ref) => this.key(ref)));
    return texts.map((text) => this.#parse(tx, text));
  }

  write(tx: Transaction, ref: Ref, value: Value | null): void {
    if (value === null) tx.delete(this.key(ref));
    else tx.put(this.key(ref), JSON.stringify(value));
    this.schedule(tx, ref, value);
  }

  /** Sets the document's job as `write` does, for when the document itself has not changed. */
  schedule(tx: Transaction, ref: Ref, value: Value | null): void {
    const { job } = this.#declaration;
    if (!job) return;
    const owed = { kind: job.kind, scopeId: ref.scopeId, id: job.id(ref) };
    const dueAt = value === null ? null : job.dueAt(value);
    if (dueAt === null) removeJob(tx, owed);
    else scheduleJob(tx, owed, dueAt);
  }

  async load(database: Database, ref: Ref): Promise<Value | null> {
    const [text = null] = await database.read(partitionOf(ref.scopeId), [this.key(ref)]);
    return this.#parse(database, text);
  }

  /** Reads and writes in a transaction of its own, and gives what was written. */
  change<Changed extends Value | null>(
    database: Database,
    ref: Ref,
    change: (value: Value | null) => Changed,
  ): Promise<Changed> {
    return inScope(database, ref.scopeId, async (tx) => {
      const changed = change(await this.read(tx, ref));
      this.write(tx, ref, changed);
      return changed;
    });
  }

  #parse(source: Pick<Database, 'report'>, text: string | null): Value | null {
    if (text === null) return null;
    const { name, schema, throwsIfDamaged } = this.#declaration;
    const value = parseJson(text);
    if (schema.safeParse(value).success) return value as Value;
    const damage = new DamagedDocument(`A stored ${name} cannot be read`);
    if (throwsIfDamaged) throw damage;
    source.report?.(damage);
    return null;
  }
}

/** For `catch`, where one damaged document must not hide the others. */
export function skipDamaged(error: unknown): null {
  if (error instanceof DamagedDocument) return null;
  throw error;
}
