-- KEYS: rooms. Returns for each the bytes of its fields and the number of its members.
-- Not MEMORY USAGE, which some hosted services forbid.

local reply = {}
for i, room in ipairs(KEYS) do
  local bytes, members = 0, 0
  for _, field in ipairs(redis.call('HKEYS', room)) do
    bytes = bytes + #field + redis.call('HSTRLEN', room, field)
    if string.find(field, '^p%d') then members = members + 1 end
  end
  reply[i] = { bytes, members }
end
return reply
