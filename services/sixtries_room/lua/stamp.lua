-- Tells finished games apart without reading them.
-- KEYS[1]: a room. ARGV: for each game, the field of its totals and the field of the whole game.
-- Returns for each game the change that finished it, and its size (0 if it is not there).

local reply = {}
for i = 1, #ARGV, 2 do
  reply[i] = tonumber(string.match(redis.call('HGET', KEYS[1], ARGV[i]) or '0', '^%d+'))
  reply[i + 1] = redis.call('HSTRLEN', KEYS[1], ARGV[i + 1])
end
return reply
