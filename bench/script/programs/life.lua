local size = 128

local function board()
  local rows = {}
  for y = 1, size do
    rows[y] = {}
    for x = 1, size do rows[y][x] = 0 end
  end
  return rows
end

local now, next, seed, born = board(), board(), 1, 0
for y = 2, size - 1 do
  for x = 2, size - 1 do
    seed = seed * 16807 % 2147483647
    now[y][x] = seed % 2
  end
end
for _ = 1, 400 do
  for y = 2, size - 1 do
    local above, row, below, out = now[y - 1], now[y], now[y + 1], next[y]
    for x = 2, size - 1 do
      local around = above[x - 1] + above[x] + above[x + 1] + row[x - 1] + row[x + 1]
        + below[x - 1] + below[x] + below[x + 1]
      if around == 3 then
        born = born + 1 - row[x]
        out[x] = 1
      elseif around == 2 then
        out[x] = row[x]
      else
        out[x] = 0
      end
    end
  end
  now, next = next, now
end
print(string.format("%d", born))
