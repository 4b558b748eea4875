local function class()
  local methods = {}
  methods.__index = methods
  return methods
end

local Walker, Turret, Coin = class(), class(), class()

function Walker:update(dt) self.x = self.x + self.speed * dt end
function Walker:score()
  if self.x > 5 then return 2 end
  return 1
end

function Turret:update(dt)
  self.heat = self.heat + dt
  if self.heat > 1 then
    self.heat = 0.0
    self.shots = self.shots + 1
  end
end
function Turret:score() return self.shots end

function Coin:update(_) end
function Coin:score() return self.value end

local actors, total = {}, 0
for i = 0, 299 do
  actors[#actors + 1] = setmetatable({ x = 0.0, speed = i + 0.0 }, Walker)
  actors[#actors + 1] = setmetatable({ heat = 0.0, shots = 0 }, Turret)
  actors[#actors + 1] = setmetatable({ value = i }, Coin)
end
for _ = 1, 6000 do
  for i = 1, #actors do
    local actor = actors[i]
    actor:update(0.015625)
    total = total + actor:score()
  end
end
print(string.format("%d", total))
