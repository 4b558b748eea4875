package groot

import (
	"pawl/input"
	"pawl/world"
)

// Groot knows twelve keys. Here the other letters and digits, and a few more, have names like theirs.
func keyNamed(name string) input.Key {
	switch {
	case len(name) == 4 && name[:3] == "Key" && name[3] >= 'A' && name[3] <= 'Z':
		return input.A + input.Key(name[3]-'A')
	case len(name) == 6 && name[:5] == "Digit" && name[5] >= '0' && name[5] <= '9':
		return input.Num1 + input.Key(name[5]-'0'+9)%10
	}
	switch name {
	case "Space":
		return input.Space
	case "ArrowUp":
		return input.Up
	case "ArrowDown":
		return input.Down
	case "ArrowLeft":
		return input.Left
	case "ArrowRight":
		return input.Right
	case "Enter":
		return input.Enter
	case "Escape":
		return input.Escape
	case "ShiftLeft":
		return input.LeftShift
	}
	return 0
}

// IsKeyDown(name) reports whether a key is held.
func IsKeyDown(a ...any) bool { return world.Input().Held(keyNamed(arguments(a).text(0))) }

// IsKeyPressed(name) reports whether a key went down since the last step.
func IsKeyPressed(a ...any) bool { return world.Input().Pressed(keyNamed(arguments(a).text(0))) }

func either(a, b input.Key) float64 {
	if in := world.Input(); in.Held(a) || in.Held(b) {
		return 1
	}
	return 0
}

// GetAxis(name) is -1, 0 or 1 for "Horizontal" or "Vertical".
func GetAxis(a ...any) float64 {
	switch arguments(a).text(0) {
	case "Horizontal":
		return either(input.D, input.Right) - either(input.A, input.Left)
	case "Vertical":
		return either(input.W, input.Up) - either(input.S, input.Down)
	}
	return 0
}

func button(a arguments) input.MouseButton { return input.MouseButton(clamp(a.number(0), 0, 3)) }

// IsMouseDown(n) reports whether a button is held: 0 is the left, 1 the right and 2 the middle.
func IsMouseDown(a ...any) bool { return world.Input().Mouse.Held(button(a)) }

// IsMousePressed(n) reports whether a button went down since the last step.
func IsMousePressed(a ...any) bool { return world.Input().Mouse.Pressed(button(a)) }

// GetMouseWorld returns where the pointer is among the sprites, for a window of the configured size.
func GetMouseWorld(...any) []float64 {
	window, view, at := *only[Window](), flatCamera(), world.Input().Mouse.Pos
	scale := view.Height / window.Y
	return []float64{view.Pos.X + (at.X-window.X/2)*scale, view.Pos.Y - (at.Y-window.Y/2)*scale}
}
