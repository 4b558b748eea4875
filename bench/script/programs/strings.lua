local format, byte, find, sub = string.format, string.byte, string.find, string.sub
local total = 0
for round = 0, 199 do
  local lines = {}
  for i = 0, 999 do
    lines[i + 1] = format("player %d scored %d in round %d", i, i * round % 977, round)
  end
  local text = table.concat(lines, "\n"):upper()
  for line in text:gmatch("[^\n]+") do
    local at = find(line, "SCORED", 1, true)
    total = total + #(sub(line, 1, at - 1) .. "!" .. sub(line, at + 6))
  end
  for i = 1, #text do
    local c = byte(text, i)
    if c >= 48 and c <= 57 then total = total + c - 48 end
  end
end
print(string.format("%d", total))
