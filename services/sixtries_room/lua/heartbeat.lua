-- Puts off a gateway's presence alarms and reports how far each of its rooms has come.
-- KEYS: for each room, its hash and its alarm set. ARGV[1]: how long to put them off, then the alarms.
-- Returns the time, then for each room its number and its last announced number.

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local reply, due = { now }, string.format('%d', now + ARGV[1])

for i = 1, #ARGV - 1 do
  local versions = redis.call('HMGET', KEYS[2 * i - 1], 'number', 'announced')
  if versions[1] then redis.call('ZADD', KEYS[2 * i], due, ARGV[i + 1]) end
  reply[2 * i] = tonumber(versions[1]) or 0
  reply[2 * i + 1] = tonumber(versions[2]) or 0
end
return reply
