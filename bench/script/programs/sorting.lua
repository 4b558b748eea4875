local function quicksort(a, low, high)
  while low < high do
    local sum = low + high
    local middle = sum // 2
    local pivot, i, j = a[middle], low, high
    while i <= j do
      while a[i] < pivot do i = i + 1 end
      while a[j] > pivot do j = j - 1 end
      if i <= j then
        a[i], a[j] = a[j], a[i]
        i, j = i + 1, j - 1
      end
    end
    quicksort(a, low, j)
    low = i
  end
end

local seed, total = 1, 0
for _ = 1, 10 do
  local sprites, numbers = {}, {}
  for i = 1, 20000 do
    seed = seed * 16807 % 2147483647
    sprites[i] = { depth = seed, id = i - 1 }
  end
  for i = 1, 50000 do
    seed = seed * 16807 % 2147483647
    numbers[i] = seed
  end
  table.sort(sprites, function(a, b) return a.depth < b.depth end)
  quicksort(numbers, 1, #numbers)
  total = total + sprites[778].id + numbers[778]
end
print(string.format("%d", total))
