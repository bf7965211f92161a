import type { Change } from '../database.ts';

/**
 * Every write to a partition. Hosts bill each command inside a script, so it groups the changes.
 *
 * KEYS     the partition's directory, its journal, the journal's owner, each expected document,
 *          each change's target
 * ARGV[1]  JSON: the value that each expected document must have, or false for none
 * ARGV[2]  JSON: the changes, from `netChanges`
 * Returns  1 when applied, 0 when a document was not as expected
 *
 * A full Redis judges a script by its first write alone, and then lets it finish. So a write that adds
 * anything starts with MSET or RPUSHX, which counts as growth even where there is no journal, and
 * is refused whole, while one that only removes gets through.
 */
const WRITE = `
local directory, journal = KEYS[1], KEYS[2]
local expected, changes = cjson.decode(ARGV[1]), cjson.decode(ARGV[2])

-- Lua's stack holds 8,000 values, so longer lists take several commands.
local BATCH = 2000
local function run(command, key, args)
  local total = 0
  for first = 1, #args, BATCH do
    local last = math.min(first + BATCH - 1, #args)
    if key then total = total + redis.call(command, key, unpack(args, first, last))
    else redis.call(command, unpack(args, first, last)) end
  end
  return total
end
local function push(list, first, second)
  list[#list + 1] = first
  list[#list + 1] = second
end

-- The journal's owner is read with the documents, so that it takes no command of its own.
local exists = {}
for first = 0, #expected, BATCH do
  local last = math.min(first + BATCH - 1, #expected)
  for i, value in ipairs(redis.call('MGET', unpack(KEYS, 3 + first, 3 + last))) do
    local at = first + i - 1
    if at > 0 and value ~= expected[at] then return 0 end
    exists[KEYS[3 + at]] = value
  end
end
local hasJournal = exists[KEYS[3]]
if #changes == 0 then return 1 end

local adds = false
local puts, unlinks, indexes, byKey, listed, unlisted = {}, {}, {}, {}, {}, {}
for i, change in ipairs(changes) do
  local key = KEYS[3 + #expected + i]
  local name = change.key and 'd:' .. change.key or 'i:' .. change.index
  adds = adds or change.kind == 'put' or change.kind == 'rank'
  if change.kind == 'put' then
    push(puts, key, change.value)
    if not exists[key] then push(listed, 0, name) end
  elseif change.kind == 'delete' or change.kind == 'drop' then
    push(unlinks, key)
    push(unlisted, name)
  else
    if not byKey[key] then
      byKey[key] = { key = key, name = name, ranks = {}, unranks = {} }
      push(indexes, byKey[key])
    end
    if change.kind == 'rank' then push(byKey[key].ranks, change.score, change.member)
    else push(byKey[key].unranks, change.member) end
  end
end

if adds and (hasJournal or #puts == 0) then redis.call('RPUSHX', journal, ARGV[2]) end
run('MSET', nil, puts)
run('UNLINK', nil, unlinks)
for _, index in ipairs(indexes) do
  local added, removed = run('ZADD', index.key, index.ranks), run('ZREM', index.key, index.unranks)
  -- An index that had one of the members is listed already. The few that no scope owns stay listed.
  local isScoped = string.find(index.name, ':', 3, true)
  if added > 0 and added == #index.ranks / 2 then push(listed, 0, index.name)
  elseif isScoped and removed > 0 and #index.ranks == 0 and redis.call('EXISTS', index.key) == 0 then
    push(unlisted, index.name)
  end
end
run('ZREM', directory, unlisted)
run('ZADD', directory, listed)
if hasJournal and not adds then redis.call('RPUSHX', journal, ARGV[2]) end
return 1
`;

/**
 * Fails where a write that adds data would fail, and stores nothing.
 *
 * KEYS[1]  a key that does not exist
 */
const PROBE = `redis.call('RPUSHX', KEYS[1], '')`;

/**
 * Starts a partition's journal afresh. Deleting first lets a full Redis be backed up.
 *
 * KEYS     the journal, its owner
 * ARGV     the owner's token, its life in milliseconds
 */
const OPEN_JOURNAL = `
redis.call('DEL', KEYS[1])
redis.call('RPUSH', KEYS[1], ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[2])
redis.call('SET', KEYS[2], ARGV[1], 'PX', ARGV[2])
`;

/**
 * Ends a partition's journal.
 *
 * KEYS     the journal, its owner
 * ARGV[1]  the owner's token
 * Returns  the changes of each write since it opened, or nil when it expired or was taken over
 */
const CLOSE_JOURNAL = `
if redis.call('GET', KEYS[2]) ~= ARGV[1] or redis.call('LINDEX', KEYS[1], 0) ~= ARGV[1] then
  return false
end
local writes = redis.call('LRANGE', KEYS[1], 1, -1)
redis.call('DEL', KEYS[1], KEYS[2])
return writes
`;

export const SCRIPTS = {
  writePartition: { lua: WRITE },
  probeWrite: { lua: PROBE, numberOfKeys: 1 },
  openJournal: { lua: OPEN_JOURNAL, numberOfKeys: 2 },
  closeJournal: { lua: CLOSE_JOURNAL, numberOfKeys: 2 },
};

declare module 'ioredis' {
  interface RedisCommander<Context> {
    writePartition(
      count: number,
      keys: string[],
      expected: string,
      changes: string,
    ): Promise<0 | 1>;
    probeWrite(key: string): Promise<null>;
    openJournal(journal: string, owner: string, token: string, lifeMs: number): Promise<null>;
    closeJournal(journal: string, owner: string, token: string): Promise<string[] | null>;
  }
}

/**
 * Changes with the same effect, of which no two touch one document or one member. The write script
 * can then group them into few commands, provided that it drops an index before it ranks.
 */
export function netChanges(changes: readonly Change[]): Change[] {
  const documents = new Map<string, Change>();
  const indexes = new Map<string, Map<string | null, Change>>();
  for (const change of changes) {
    if ('key' in change) documents.set(change.key, change);
    else if (change.kind === 'drop') indexes.set(change.index, new Map([[null, change]]));
    else {
      const members = indexes.get(change.index) ?? new Map();
      indexes.set(change.index, members.set(change.member, change));
    }
  }
  return [documents, ...indexes.values()].flatMap((latest) => [...latest.values()]);
}
