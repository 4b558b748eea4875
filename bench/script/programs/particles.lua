local seed = 1

local function random()
  seed = seed * 16807 % 2147483647
  return seed / 2147483647
end

local dt = 1 / 120
local fall = 9.8 * dt
local particles, bounces = {}, 0
for i = 1, 10000 do particles[i] = { x = 0.0, y = 0.0, vx = 0.0, vy = 0.0, life = 0.0 } end
for _ = 1, 600 do
  for i = 1, #particles do
    local p = particles[i]
    p.life = p.life - dt
    if p.life <= 0 then
      p.x, p.y, p.vx, p.vy, p.life = 0.0, 0.0, random() * 4 - 2, random() * 6 + 4, random() * 2 + 1
    end
    p.vy = p.vy - fall
    p.x = p.x + p.vx * dt
    p.y = p.y + p.vy * dt
    if p.y < 0 then
      p.y = -p.y
      p.vy = p.vy * -0.6
      bounces = bounces + 1
    end
  end
end
print(bounces)
