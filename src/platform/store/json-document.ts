import type { z } from 'zod';
import type { Database } from './database.ts';
import { type Transaction, transact } from './transaction.ts';

/** Undefined for text that is not JSON. The parser's error quotes the text, and so hidden tiles. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The message holds no stored value, which could be someone's tiles. */
export class DamagedDocument extends Error {
  override readonly name: string = 'DamagedDocument';
}

export interface Contents {
  /** For the log. */
  readonly name: string;
  /** Only the bot writes documents, so a schema need only catch damage: the value is kept as stored. */
  readonly schema: z.ZodType;
  /**
   * A damaged document is reported and counts as missing, unless writing over it would do harm. Give
   * a class of error if callers must tell this document's damage from any other's.
   */
  readonly throwsIfDamaged?: true | typeof DamagedDocument;
}

interface Address<Ref> {
  key(ref: Ref): string;
  partition(ref: Ref): number;
}

/**
 * One kind of JSON document, under any key. Null stands for a document that does not exist. What a
 * scope owns is a `StoredDocument`.
 */
export class JsonDocument<Ref, Value> {
  readonly #declaration: Contents & Address<Ref>;

  constructor(declaration: Contents & Address<Ref>) {
    this.#declaration = declaration;
  }

  key(ref: Ref): string {
    return this.#declaration.key(ref);
  }

  async read(tx: Transaction, ref: Ref): Promise<Value | null> {
    return this.parse(tx, await tx.get(this.key(ref)));
  }

  /** In one call to the store. */
  async readMany(tx: Transaction, refs: readonly Ref[]): Promise<(Value | null)[]> {
    const texts = await tx.getMany(refs.map((ref) => this.key(ref)));
    return texts.map((text) => this.parse(tx, text));
  }

  write(tx: Transaction, ref: Ref, value: Value | null): void {
    if (value === null) tx.delete(this.key(ref));
    else tx.put(this.key(ref), JSON.stringify(value));
  }

  async load(database: Database, ref: Ref): Promise<Value | null> {
    const [text = null] = await database.read(this.#declaration.partition(ref), [this.key(ref)]);
    return this.parse(database, text);
  }

  /** As this process last knew it, which may be out of date. Null if it knows of none. */
  cached(database: Database, ref: Ref): Value | null {
    const text = database.cached?.(this.#declaration.partition(ref), this.key(ref));
    return this.parse(database, text ?? null);
  }

  /** Reads and writes in a transaction of its own, and gives what was written. */
  change<Changed extends Value | null>(
    database: Database,
    ref: Ref,
    change: (value: Value | null) => Changed,
  ): Promise<Changed> {
    return transact(database, this.#declaration.partition(ref), async (tx) => {
      const changed = change(await this.read(tx, ref));
      this.write(tx, ref, changed);
      return changed;
    });
  }

  /** For text that a scan has found. */
  parse(source: Pick<Database, 'report'>, text: string | null): Value | null {
    if (text === null) return null;
    const { name, schema, throwsIfDamaged } = this.#declaration;
    const value = parseJson(text);
    if (schema.safeParse(value).success) return value as Value;
    const Damage = typeof throwsIfDamaged === 'function' ? throwsIfDamaged : DamagedDocument;
    const damage = new Damage(`A stored ${name} cannot be read`);
    if (throwsIfDamaged) throw damage;
    source.report?.(damage);
    return null;
  }
}
