/**
 * Every write to a partition.
 *
 * KEYS     the partition's directory, its journal, each expected document, each change's target
 * ARGV[1]  JSON: the value that each expected document must have, or false for none
 * ARGV[2]  JSON: the changes
 * Returns  1 when applied, 0 when a document was not as expected
 *
 * A full Redis judges a script by its first write alone, and then lets it finish. RPUSHX counts as
 * growth even where there is no journal, so a write that adds anything starts with it and is
 * refused whole, while one that only removes gets through.
 */
const WRITE = `
local directory, journal = KEYS[1], KEYS[2]
local expected, changes = cjson.decode(ARGV[1]), cjson.decode(ARGV[2])

for i, value in ipairs(expected) do
  if redis.call('GET', KEYS[2 + i]) ~= value then return 0 end
end
if #changes == 0 then return 1 end

local adds = false
for _, change in ipairs(changes) do
  adds = adds or change.kind == 'put' or change.kind == 'rank'
end
if adds then redis.call('RPUSHX', journal, ARGV[2]) end

for i, change in ipairs(changes) do
  local target = KEYS[2 + #expected + i]
  if change.kind == 'put' then redis.call('SET', target, change.value)
  elseif change.kind == 'rank' then redis.call('ZADD', target, change.score, change.member)
  elseif change.kind == 'unrank' then redis.call('ZREM', target, change.member)
  else redis.call('UNLINK', target) end

  local name = change.key and 'd:' .. change.key or 'i:' .. change.index
  if redis.call('EXISTS', target) == 1 then redis.call('ZADD', directory, 0, name)
  else redis.call('ZREM', directory, name) end
end

if not adds then redis.call('RPUSHX', journal, ARGV[2]) end
return 1
`;

/**
 * Starts a partition's journal afresh. Deleting first lets a full Redis be backed up.
 *
 * KEYS[1]  the journal
 * ARGV     its owner's token, its life in milliseconds
 */
const OPEN_JOURNAL = `
redis.call('DEL', KEYS[1])
redis.call('RPUSH', KEYS[1], ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[2])
`;

/**
 * Ends a partition's journal.
 *
 * KEYS[1]  the journal
 * ARGV[1]  its owner's token
 * Returns  the changes of each write since it opened, or nil when it expired or was taken over
 */
const CLOSE_JOURNAL = `
if redis.call('LINDEX', KEYS[1], 0) ~= ARGV[1] then return false end
local writes = redis.call('LRANGE', KEYS[1], 1, -1)
redis.call('DEL', KEYS[1])
return writes
`;

export const SCRIPTS = {
  writePartition: { lua: WRITE },
  openJournal: { lua: OPEN_JOURNAL, numberOfKeys: 1 },
  closeJournal: { lua: CLOSE_JOURNAL, numberOfKeys: 1 },
};

declare module 'ioredis' {
  interface RedisCommander<Context> {
    writePartition(
      count: number,
      keys: string[],
      expected: string,
      changes: string,
    ): Promise<0 | 1>;
    openJournal(journal: string, token: string, lifeMs: number): Promise<null>;
    closeJournal(journal: string, token: string): Promise<string[] | null>;
  }
}
