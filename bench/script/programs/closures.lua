local function counter(step)
  local count = 0
  return function()
    count = count + step
    return count
  end
end

local function compose(f, g)
  return function(x) return g(f(x)) end
end

local total = 0
for round = 0, 1999 do
  local counters = {}
  for i = 0, 199 do counters[i + 1] = counter(i) end
  local chain = function(x) return x + round end
  for i = 0, 7 do chain = compose(chain, function(x) return (x * 3 + i) % 1000 end) end
  for i = 1, #counters do
    local next = counters[i]
    next()
    total = total + chain(next())
  end
end
print(string.format("%d", total))
