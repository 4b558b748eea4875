-- The vector arithmetic is written out, as a Lua programmer would for speed.
local sqrt = math.sqrt

local function advance(bodies, dt)
  local count = #bodies
  for i = 1, count do
    local a = bodies[i]
    for j = i + 1, count do
      local b = bodies[j]
      local dx, dy, dz = a.x - b.x, a.y - b.y, a.z - b.z
      local square = dx * dx + dy * dy + dz * dz + 0.01
      local pull = dt / (square * sqrt(square))
      local on_a, on_b = b.mass * pull, a.mass * pull
      a.vx, a.vy, a.vz = a.vx - dx * on_a, a.vy - dy * on_a, a.vz - dz * on_a
      b.vx, b.vy, b.vz = b.vx + dx * on_b, b.vy + dy * on_b, b.vz + dz * on_b
    end
  end
  for i = 1, count do
    local b = bodies[i]
    b.x, b.y, b.z = b.x + b.vx * dt, b.y + b.vy * dt, b.z + b.vz * dt
  end
end

local bodies = { { x = 0.0, y = 0.0, z = 0.0, vx = 0.0, vy = 0.0, vz = 0.0, mass = 40.0 } }
for i = 1, 7 do
  bodies[i + 1] =
    { x = i * 3.0, y = i / 4, z = 0.0, vx = 0.0, vy = 0.0, vz = sqrt(13 / i), mass = 0.01 * i }
end
for _ = 1, 100000 do advance(bodies, 0.001) end
local b = bodies[4]
print(string.format("%.6f", b.x * b.x + b.y * b.y + b.z * b.z))
