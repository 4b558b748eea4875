-- Moving sprites, as in ../pawl/main.go. Prints the best frame's milliseconds.
local sprites, best, image = {}, math.huge, nil

function love.run()
  love.window.setMode(1280, 720, { vsync = 0 })
  image = love.graphics.newImage("dot.png")
  for n = 1, 30000 do
    sprites[n] = { x = 600 * math.sin(n), y = 340 * math.sin(n * 1.7), dx = math.cos(n * 3), dy = math.sin(n * 3) }
  end
  for _ = 1, 30 do
    local start = love.timer.getTime()
    love.graphics.clear(0.1, 0.1, 0.2)
    for _, s in ipairs(sprites) do
      s.x, s.y = s.x + s.dx, s.y + s.dy
      if math.abs(s.x) > 630 or math.abs(s.y) > 350 then s.dx, s.dy = -s.dx, -s.dy end
      love.graphics.draw(image, s.x + 636, s.y + 356)
    end
    love.graphics.present()
    best = math.min(best, love.timer.getTime() - start)
  end
  print(best * 1000, select(4, love.graphics.getRendererInfo()))
  return function() return 0 end
end
