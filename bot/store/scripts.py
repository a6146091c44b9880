"""The Lua that makes a read or a commit one step, and one round trip."""

from hashlib import sha1


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = sha1(source.encode(), usedforsecurity=False).hexdigest()


# KEYS: state, accounts, done-mark. ARGV: the acting user.
LOAD = Script("""
local state = redis.call('HMGET', KEYS[1], 'format', 'stamp', 'group', 'seated', 'due')
local users = {ARGV[1]}
for user in string.gmatch(state[4] or '', '%S+') do users[#users + 1] = user end
local accounts = redis.call('HMGET', KEYS[2], unpack(users))
return {state, accounts, redis.call('GET', KEYS[3])}
""")

# KEYS: those of ChatKeys, then the due set, the open set and the done-mark.
# ARGV: the stamp that was read, the group, and the writes as [command, key number, arguments…].
# Lua does not roll back, so all that can fail is checked first. A full Redis refuses a script's
# first write or none.
COMMIT = Script("""
if (redis.call('HGET', KEYS[1], 'stamp') or '') ~= ARGV[1] then return 0 end
local types = {'hash', 'hash', 'zset', 'hash', 'hash', 'zset', 'zset', 'set', 'string'}
local writes = cjson.decode(ARGV[3])
for _, write in ipairs(writes) do
  local key = KEYS[write[2]]
  local found = redis.call('TYPE', key).ok
  if found ~= 'none' and found ~= types[write[2]] then
    return redis.error_reply('WRONGTYPE ' .. key .. ' holds a ' .. found)
  end
end
redis.call('HSET', KEYS[1], 'group', ARGV[2])
for _, write in ipairs(writes) do
  local command, key = write[1], KEYS[write[2]]
  if command ~= 'RENAME' then
    redis.call(command, key, unpack(write, 3))
  else
    redis.call('UNLINK', KEYS[write[3]])
    if redis.call('EXISTS', key) == 1 then redis.call('RENAME', key, KEYS[write[3]]) end
  end
end
return 1
""")

# KEYS: ranking, accounts. ARGV: how many, and whose place to find.
TOP = Script("""
local users = redis.call('ZREVRANGE', KEYS[1], 0, ARGV[1] - 1)
if #users == 0 then return {{}, {}, 0, false} end
local net = redis.call('ZSCORE', KEYS[1], ARGV[2])
local above = net and redis.call('ZCOUNT', KEYS[1], '(' .. net, '+inf')
return {users, redis.call('HMGET', KEYS[2], unpack(users)), redis.call('ZCARD', KEYS[1]), above}
""")

# KEYS: state, accounts.
LEDGER = Script("""
return {redis.call('HGET', KEYS[1], 'stamp'), redis.call('HGETALL', KEYS[2])}
""")

# KEYS: the lease. ARGV: its holder.
RELEASE = Script("""
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
""")
