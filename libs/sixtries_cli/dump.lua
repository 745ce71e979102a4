-- Reads, at one instant, the keys that match the pattern ARGV[1], or without one the given keys.
-- Returns {key, type, expiry in ms since the epoch or 0, items} for each.
local readers = {
  string = function(key) return { redis.call('GET', key) } end,
  hash = function(key) return redis.call('HGETALL', key) end,
  list = function(key) return redis.call('LRANGE', key, 0, -1) end,
  set = function(key) return redis.call('SMEMBERS', key) end,
  zset = function(key)
    local items = redis.call('ZRANGE', key, 0, -1, 'WITHSCORES')
    for i = 1, #items, 2 do items[i], items[i + 1] = items[i + 1], items[i] end
    return items
  end,
}

-- Not KEYS, which hosted services forbid. SCAN may return a key twice.
local function matching(pattern)
  local cursor, seen, keys = '0', {}, {}
  repeat
    local page = redis.call('SCAN', cursor, 'MATCH', pattern, 'COUNT', 1000)
    for _, key in ipairs(page[2]) do
      if not seen[key] then seen[key], keys[#keys + 1] = true, key end
    end
    cursor = page[1]
  until cursor == '0'
  return keys
end

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local records = {}
for _, key in ipairs(ARGV[1] and matching(ARGV[1]) or KEYS) do
  local kind = redis.call('TYPE', key).ok
  if kind ~= 'none' then
    local left = redis.call('PTTL', key)
    records[#records + 1] = { key, kind, left >= 0 and now + left or 0, readers[kind](key) }
  end
end
return records
