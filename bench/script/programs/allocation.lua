local function grow(depth)
  if depth == 0 then return {} end
  return { grow(depth - 1), grow(depth - 1) }
end

local function count(tree)
  if not tree[1] then return 1 end
  return 1 + count(tree[1]) + count(tree[2])
end

local lasting, total = grow(16), 0
for i = 0, 599 do total = total + count(grow(8 + i % 7)) end
print(total + count(lasting))
