-- Stores each change if what it was decided on still holds, and numbers it. Knows no rule.
-- KEYS: for each change, its room and its alarm set. ARGV[1]: the changes.
-- Returns each change's number, or -1 where it must be decided again.

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local function still_holds(room, change)
  if now >= change.valid_until then return false end
  for field, version in pairs(change.expect) do
    local value = redis.call('HGET', room, field) or '0'
    if tonumber(string.match(value, '^%d+')) ~= version then return false end
  end
  return true
end

local function write(room, change)
  local number = redis.call('HINCRBY', room, 'number', 1)
  local fields = { 'format', change.format }
  for from, to in pairs(change.copy) do
    local value = redis.call('HGET', room, from)
    if value and value ~= redis.call('HGET', room, to) then redis.call('HSET', room, to, value) end
  end
  for field, record in pairs(change.put) do
    fields[#fields + 1] = field
    fields[#fields + 1] = number .. ' ' .. record
  end
  if change.announce then
    fields[#fields + 1] = 'announced'
    fields[#fields + 1] = number
  end
  redis.call('HSET', room, unpack(fields))
  if #change.drop > 0 then redis.call('HDEL', room, unpack(change.drop)) end
  if change.lifetime > 0 then redis.call('PEXPIRE', room, change.lifetime) end
  return number
end

local function set_alarm(room, alarms, alarm, at)
  if at == 0 then return redis.call('ZREM', alarms, alarm) end
  -- No alarm outlives its room. One that rings early just sets itself again.
  redis.call('ZADD', alarms, math.min(at, now + redis.call('PTTL', room) + 1), alarm)
end

local numbers = {}
for i, change in ipairs(cmsgpack.unpack(ARGV[1])) do
  local room, alarms = KEYS[2 * i - 1], KEYS[2 * i]
  if still_holds(room, change) then
    numbers[i] = next(change.put) and write(room, change) or 0
    for alarm, at in pairs(change.alarms) do set_alarm(room, alarms, alarm, at) end
  else
    numbers[i] = -1
  end
end
return numbers
