"""The Lua that makes a read or a commit one step, and one round trip."""

from hashlib import sha1

from bot.store import keys

_LAYOUT = "local types, own = {{'{}'}}, {}".format(
    "', '".join(str(key.type) for key in keys.COMMITTED), len(keys.OF_CHAT)
)
"""The types of a commit's keys, and how many of them are the chat's own."""


class Script:
    def __init__(self, source: str) -> None:
        self.source = _LAYOUT + source
        self.sha = sha1(self.source.encode(), usedforsecurity=False).hexdigest()


# KEYS: state, accounts, then any done-marks. ARGV: users whose accounts are wanted.
LOAD = Script("""
local state = redis.call('HMGET', KEYS[1], 'format', 'stamp', 'group', 'seated', 'due')
local users = {unpack(ARGV)}
for user in string.gmatch(state[4] or '', '%S+') do users[#users + 1] = user end
local accounts = #users > 0 and redis.call('HMGET', KEYS[2], unpack(users)) or {}
local answers = #KEYS > 2 and redis.call('MGET', unpack(KEYS, 3)) or {}
return {state, accounts, answers, not state[2] and redis.call('EXISTS', KEYS[1], KEYS[2]) == 0}
""")

# KEYS: those of a commit, then the done-marks of its updates, which must all be new.
# ARGV: the stamp that was read, the group, and the writes as [command, key number, arguments…];
# then, if there is news to publish, its channel and its text.
# Lua does not roll back, so all that can fail is checked first. A full Redis refuses a script's
# first write or none.
COMMIT = Script("""
if (redis.call('HGET', KEYS[1], 'stamp') or '') ~= ARGV[1] then return 'changed' end
if #KEYS > #types and redis.call('EXISTS', unpack(KEYS, #types + 1)) > 0 then return 'repeated' end
local writes = cjson.decode(ARGV[3])
for _, write in ipairs(writes) do
  local key, wanted = KEYS[write[2]], types[write[2]]
  local found = redis.call('TYPE', key).ok
  if found ~= 'none' and found ~= wanted then
    local whose = write[2] > own and 'the shared key ' or ''
    return redis.error_reply('WRONGTYPE ' .. whose .. key .. ' holds a ' .. found)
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
if ARGV[4] then redis.pcall('PUBLISH', ARGV[4], ARGV[5]) end
return 'committed'
""")

# Whether scripts can write just now. It leaves nothing. KEYS: any.
PROBE = Script("""
redis.call('SET', KEYS[1], cjson.decode('[""]')[1], 'PX', 1000)
return redis.call('GETDEL', KEYS[1])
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

# KEYS: a chat's parked updates, the chats that have any. ARGV: chat, id, update, limit, seconds.
PARK = Script("""
if redis.call('HLEN', KEYS[1]) >= tonumber(ARGV[4]) then return end
redis.call('HSET', KEYS[1], ARGV[2], ARGV[3])
redis.call('SADD', KEYS[2], ARGV[1])
for _, key in ipairs(KEYS) do redis.call('EXPIRE', key, ARGV[5]) end
""")

# KEYS: the lease. ARGV: its holder.
RELEASE = Script("""
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
""")

# KEYS: a hash, which an erasure may just have deleted. ARGV: a field and its value.
AMEND = Script("""
if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], ARGV[1], ARGV[2]) end
""")
