package input

import "pawl/vec"

// A Control is a Key, a MouseButton or a gamepad's Button.
type Control interface {
	// String returns its name, as in "Space", "MouseLeft" or "South".
	String() string
	kind() int
}

const (
	keyKind = iota
	mouseKind
	gamepadKind
)

func controlName(kind, code int) string

func (Key) kind() int         { return keyKind }
func (MouseButton) kind() int { return mouseKind }
func (Button) kind() int      { return gamepadKind }

// String returns its name, as in "Space".
func (k Key) String() string { return controlName(keyKind, int(k)) }

// String returns its name, as in "MouseLeft".
func (b MouseButton) String() string { return controlName(mouseKind, int(b)) }

// String returns its name, as in "South".
func (b Button) String() string { return controlName(gamepadKind, int(b)) }

// An Action is what the controls of a name in assets/input.ron did in one step.
type Action struct {
	// Held is whether any of them is down.
	Held bool
	// Pressed is whether any went down since the last step.
	Pressed bool
	// Released is whether the last of them came up since the last step.
	Released bool
	// Value is from 0 to 1, and between them for a stick or a trigger. An axis's is from -1 to 1.
	Value float64
}

// Rebound holds the controls of the actions that Rebind has changed. Set it to nil for those of
// assets/input.ron again. A save keeps it, and scene.Load knows it as "input.Rebound".
var Rebound map[string][]Control

type declaration struct {
	controls           []Control
	negative, positive string // of an axis
}

// What assets/input.ron declares. A reload takes it from the file again.
var setup = declarations()

func declaredAction(index int) (name, negative, positive string)
func declaredControl(action, index int) (kind, code int)
func refuseAction(name string)

func controlOf(kind, code int) Control {
	switch kind {
	case keyKind:
		return Key(code)
	case mouseKind:
		return MouseButton(code)
	case gamepadKind:
		return Button(code)
	}
	return nil
}

func declarations() (all map[string]*declaration) {
	for i := 0; ; i++ {
		name, negative, positive := declaredAction(i)
		if name == "" {
			return all
		}
		d := &declaration{nil, negative, positive}
		for c := controlOf(declaredControl(i, 0)); c != nil; c = controlOf(declaredControl(i, len(d.controls))) {
			d.controls = append(d.controls, c)
		}
		if all == nil {
			all = map[string]*declaration{}
		}
		all[name] = d
	}
}

// lookUp returns what an action or axis now consists of.
func lookUp(name string) declaration {
	d := setup[name]
	if d == nil {
		refuseAction(name)
	}
	if controls, ok := Rebound[name]; ok {
		return declaration{controls, d.negative, d.positive}
	}
	return *d
}

// Controls returns those that an action now has. An axis has none of its own.
func Controls(action string) []Control {
	return append([]Control(nil), lookUp(action).controls...)
}

// Rebind gives an action a control in place of its others on the same side: the keyboard and mouse
// are one side, and gamepads the other.
func Rebind(action string, control Control) {
	d := lookUp(action)
	if d.positive != "" {
		panic("input.Rebind: " + action + " is an axis; rebind " + d.negative + " or " + d.positive)
	}
	controls := []Control{control}
	for _, c := range d.controls {
		if (c.kind() == gamepadKind) != (control.kind() == gamepadKind) {
			controls = append(controls, c)
		}
	}
	if Rebound == nil {
		Rebound = map[string][]Control{}
	}
	Rebound[action] = controls
}

func (a Action) or(b Action) Action {
	held := a.Held || b.Held
	return Action{held, a.Pressed || b.Pressed, (a.Released || b.Released) && !held, max(a.Value, b.Value)}
}

func axis(negative, positive Action) Action {
	both := negative.or(positive)
	both.Value = positive.Value - negative.Value
	return both
}

func digital(held, pressed, released bool) Action {
	if held {
		return Action{true, pressed, false, 1}
	}
	return Action{false, pressed, released, 0}
}

func (g Gamepad) read(button Button) Action {
	a := digital(g.Held(button), g.Pressed(button), g.Released(button))
	if button >= LeftTrigger && button <= RightStickRight {
		l, r := g.LeftStick, g.RightStick
		values := [...]float64{g.LeftTrigger, g.RightTrigger, l.Y, -l.Y, -l.X, l.X, r.Y, -r.Y, -r.X, r.X}
		if value := values[button-LeftTrigger]; value > 0 {
			a.Value = value
		}
	}
	return a
}

// Action returns what an action or axis of assets/input.ron did, on any device.
func (s State) Action(name string) (a Action) {
	d := lookUp(name)
	if d.positive != "" {
		return axis(s.Action(d.negative), s.Action(d.positive))
	}
	for _, control := range d.controls {
		switch c := control.(type) {
		case Key:
			a = a.or(digital(s.Held(c), s.Pressed(c), s.Released(c)))
		case MouseButton:
			a = a.or(digital(s.Mouse.Held(c), s.Mouse.Pressed(c), s.Mouse.Released(c)))
		case Button:
			for slot := range s.Gamepads {
				if s.Gamepads[slot].Connected || s.Gamepads[slot].released != 0 {
					a = a.or(s.Gamepads[slot].read(c))
				}
			}
		}
	}
	return a
}

// Action returns what an action or axis of assets/input.ron did on this gamepad alone.
func (g Gamepad) Action(name string) (a Action) {
	d := lookUp(name)
	if d.positive != "" {
		return axis(g.Action(d.negative), g.Action(d.positive))
	}
	for _, control := range d.controls {
		if button, ok := control.(Button); ok {
			a = a.or(g.read(button))
		}
	}
	return a
}

// Stick returns the Values of two axes as a vector no longer than 1, so that keys are no faster
// along a diagonal.
func (s State) Stick(x, y string) vec.V2 { return stick(s.Action(x), s.Action(y)) }

// Stick returns the Values of two axes on this gamepad alone, as a vector no longer than 1.
func (g Gamepad) Stick(x, y string) vec.V2 { return stick(g.Action(x), g.Action(y)) }

func stick(x, y Action) vec.V2 {
	v := vec.V2{X: x.Value, Y: y.Value}
	return v.Scale(1 / max(v.Len(), 1))
}

// lowest returns the number of the lowest bit that is set. There must be one.
func lowest(bits uint64) (n int) {
	for ; bits&1 == 0; bits >>= 1 {
		n++
	}
	return n
}

// AnyPressed returns a control that went down since the last step, or nil if none did.
func (s State) AnyPressed() Control {
	for i, word := range s.pressed {
		if word != 0 {
			return Key(64*i + lowest(word))
		}
	}
	if s.Mouse.pressed != 0 {
		return MouseButton(lowest(uint64(s.Mouse.pressed)))
	}
	for slot := range s.Gamepads {
		if pressed := s.Gamepads[slot].pressed; pressed != 0 {
			return Button(lowest(uint64(pressed)))
		}
	}
	return nil
}
