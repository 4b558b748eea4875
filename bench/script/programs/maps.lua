local seed, total, counts = 1, 0, {}
for _ = 1, 3000000 do
  seed = seed * 16807 % 2147483647
  local key = seed % 50000 * 7919
  if seed % 5 == 0 then counts[key] = nil else counts[key] = (counts[key] or 0) + 1 end
end
for _ = 1, 20 do
  for key, count in pairs(counts) do total = total + key % 7 * count end
end
local names, stock = {}, {}
for i = 0, 1999 do names[i + 1] = "item" .. i end
for _ = 1, 3000000 do
  seed = seed * 16807 % 2147483647
  local name = names[seed % 2000 + 1]
  local count = stock[name]
  if count then total = total + count end
  stock[name] = seed % 10
end
print(string.format("%d", total))
