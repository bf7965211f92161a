import { partitionOf } from '../../base/scope.ts';
import { removeJob, scheduleJob } from '../jobs/store.ts';
import { type Contents, DamagedDocument, JsonDocument } from './json-document.ts';
import type { Transaction } from './transaction.ts';

export { DamagedDocument };

export interface Scoped {
  readonly scopeId: string;
}

export interface UserRef extends Scoped {
  readonly userId: string;
}

interface Declaration<Ref, Value> extends Contents {
  /** What follows the scope's id, which puts the document in backups and in the scope's removal. */
  key(ref: Ref): string;
  /** The job that each write schedules, or removes when nothing is due. */
  readonly job?: {
    readonly kind: string;
    id(ref: Ref): string;
    dueAt(value: Value): number | null;
  };
}

/** One kind of document that a scope owns: its key, its schema, and when it is next due. */
export class StoredDocument<Ref extends Scoped, Value> extends JsonDocument<Ref, Value> {
  readonly #job: Declaration<Ref, Value>['job'];

  constructor({ key, job, ...contents }: Declaration<Ref, Value>) {
    super({
      ...contents,
      key: (ref) => `${ref.scopeId}:${key(ref)}`,
      partition: ({ scopeId }) => partitionOf(scopeId),
    });
    this.#job = job;
  }

  override write(tx: Transaction, ref: Ref, value: Value | null): void {
    super.write(tx, ref, value);
    this.schedule(tx, ref, value);
  }

  /** Sets the document's job as `write` does, for when the document itself has not changed. */
  schedule(tx: Transaction, ref: Ref, value: Value | null): void {
    const job = this.#job;
    if (!job) return;
    const owed = { kind: job.kind, scopeId: ref.scopeId, id: job.id(ref) };
    const dueAt = value === null ? null : job.dueAt(value);
    if (dueAt === null) removeJob(tx, owed);
    else scheduleJob(tx, owed, dueAt);
  }
}

/** For `catch`, where one damaged document must not hide the others. */
export function skipDamaged(error: unknown): null {
  if (error instanceof DamagedDocument) return null;
  throw error;
}
