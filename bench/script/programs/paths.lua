local size = 200

local function push(queue, key)
  local keys, i = queue.keys, queue.count + 1
  queue.count = i
  while i > 1 do
    local parent = i // 2
    if keys[parent] <= key then break end
    keys[i] = keys[parent]
    i = parent
  end
  keys[i] = key
end

local function pop(queue)
  local keys, count = queue.keys, queue.count - 1
  local top, key, i, child = keys[1], keys[count + 1], 1, 2
  queue.count = count
  while child <= count do
    if child < count and keys[child + 1] < keys[child] then child = child + 1 end
    if keys[child] >= key then break end
    keys[i] = keys[child]
    i, child = child, 2 * child
  end
  keys[i] = key
  return top
end

local steps = { { x = 1, y = 0 }, { x = -1, y = 0 }, { x = 0, y = 1 }, { x = 0, y = -1 } }

local function search(costs, start)
  local cells, best = size * size, {}
  for i = 1, cells do best[i] = 1000000 end
  best[start + 1] = 0
  local queue, total = { keys = {}, count = 0 }, 0
  push(queue, start)
  while queue.count > 0 do
    local key = pop(queue)
    local cell = key % cells
    local cost = key // cells
    if cost <= best[cell + 1] then
      total = total + cost
      local column, row = cell % size, cell // size
      for i = 1, #steps do
        local step = steps[i]
        local x, y = column + step.x, row + step.y
        if x >= 0 and y >= 0 and x < size and y < size then
          local next = y * size + x
          local price = costs[next + 1]
          if price > 0 and cost + price < best[next + 1] then
            best[next + 1] = cost + price
            push(queue, (cost + price) * cells + next)
          end
        end
      end
    end
  end
  return total
end

local costs, seed, total = {}, 1, 0
for i = 1, size * size do
  seed = seed * 16807 % 2147483647
  costs[i] = seed % 6
end
for i = 0, 19 do total = total + search(costs, i * 1777 + size + 5) end
print(string.format("%d", total))
