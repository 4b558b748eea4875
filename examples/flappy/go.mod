module flappy

go 1.24

require pawl v0.0.0

replace pawl => ./.pawl/stubs
