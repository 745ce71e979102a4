-- Takes the alarms that are due. Each is put off, not removed, so that it rings again if the
-- worker that took it dies.
-- KEYS: alarm sets. ARGV[1]: how long to put them off. ARGV[2]: the most to take from one set.
-- Returns the time, when the next alarm is due (0 for never), and the alarms taken.

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local taken, next_due = {}, 0

for _, alarms in ipairs(KEYS) do
  local first = tonumber(redis.call('ZRANGE', alarms, 0, 0, 'WITHSCORES')[2])
  if first and first <= now then
    for _, alarm in ipairs(redis.call('ZRANGEBYSCORE', alarms, 0, now, 'LIMIT', 0, ARGV[2])) do
      redis.call('ZADD', alarms, now + ARGV[1], alarm)
      taken[#taken + 1] = alarm
    end
    first = tonumber(redis.call('ZRANGE', alarms, 0, 0, 'WITHSCORES')[2])
  end
  if first and (next_due == 0 or first < next_due) then next_due = first end
end
return { now, next_due, taken }
