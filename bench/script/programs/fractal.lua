local function escape(cx, cy)
  local x, y = 0.0, 0.0
  for i = 0, 199 do
    local xx, yy = x * x, y * y
    if xx + yy > 4 then return i end
    x, y = xx - yy + cx, 2 * x * y + cy
  end
  return 200
end

local total = 0
for row = 0, 399 do
  for column = 0, 599 do total = total + escape(column / 200 - 2, row / 200 - 1) end
end
print(total)
