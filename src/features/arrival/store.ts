import { z } from 'zod';
import { type OwedPost, owePost } from '../../platform/delivery/index.ts';
import type { JoinedServer } from '../../platform/discord/index.ts';
import { type Database, inScope, type Scoped, StoredDocument } from '../../platform/store/index.ts';

/** A post whose id is the time of the join. */
export const WELCOME = 'welcome';

const WELCOMED = new StoredDocument<Scoped, number>({
  name: 'time of the last join',
  key: () => 'welcomed',
  schema: z.number(),
});

/** Does nothing for a join that has had its welcome. */
export const oweWelcome = (
  database: Database,
  { scopeId, joinedAt }: JoinedServer,
  post: OwedPost,
): Promise<void> =>
  inScope(database, scopeId, async (tx) => {
    if ((await WELCOMED.read(tx, { scopeId })) === joinedAt) return;
    WELCOMED.write(tx, { scopeId }, joinedAt);
    owePost(tx, { kind: WELCOME, scopeId, id: `${joinedAt}` }, post);
  });
