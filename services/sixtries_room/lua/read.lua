-- Reads many rooms at one instant.
-- KEYS: rooms. ARGV[i]: the members wanted from room i, separated by spaces, or '*' for all.
-- Returns the time, then for each room: format, number, announced, header, members...

local time = redis.call('TIME')
local reply = { time[1] * 1000 + math.floor(time[2] / 1000) }

for i, room in ipairs(KEYS) do
  local fields = { 'format', 'number', 'announced', 'header' }
  if ARGV[i] == '*' then
    for _, field in ipairs(redis.call('HKEYS', room)) do
      if string.find(field, '^p%d') then fields[#fields + 1] = field end
    end
  else
    for field in string.gmatch(ARGV[i], '%S+') do fields[#fields + 1] = field end
  end
  reply[i + 1] = redis.call('HMGET', room, unpack(fields))
end
return reply
