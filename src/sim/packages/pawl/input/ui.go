package input

func hash(tag string) uint64
func unpack(a, b, c, d uint64) string

func (u UI) find(tag string, what deed) (value float64, ok bool) {
	for i := 0; i < len(u.events) && u.events[i].deed != noDeed; i++ {
		if u.events[i].deed == what && u.events[i].tag == hash(tag) {
			return u.events[i].value, true
		}
	}
	return 0, false
}

// Clicked reports whether a Button, a Toggle or a tagged Box was clicked, or a Field or List was
// confirmed.
func (u UI) Clicked(tag string) bool {
	_, ok := u.find(tag, clicked)
	return ok
}

// Toggled sets on if the Toggle was clicked, and reports whether it was.
func (u UI) Toggled(tag string, on *bool) bool {
	value, ok := u.find(tag, clicked)
	if ok {
		*on = value != 0
	}
	return ok
}

// Slid sets value if the Slider was moved, and reports whether it was.
func (u UI) Slid(tag string, value *float64) bool {
	to, ok := u.find(tag, slid)
	if ok {
		*value = to
	}
	return ok
}

// Chose sets index if an item of the List was chosen, and reports whether one was.
func (u UI) Chose(tag string, index *int) bool {
	value, ok := u.find(tag, chose)
	if ok {
		*index = int(value)
	}
	return ok
}

// Edited changes text, which is what the Field shows, as the player did, and reports whether they
// did.
func (u UI) Edited(tag string, text *string) bool {
	_, ok := u.find(tag, edited)
	if ok {
		old, t := *text, u.inserted
		*text = old[:min(int(u.start), len(old))] + unpack(t[0], t[1], t[2], t[3]) + old[min(int(u.end), len(old)):]
	}
	return ok
}

// Hovered reports whether the mouse is over the control.
func (u UI) Hovered(tag string) bool { return u.hovered != 0 && u.hovered == hash(tag) }

// Focused reports whether the keyboard and gamepads are working the control.
func (u UI) Focused(tag string) bool { return u.focused != 0 && u.focused == hash(tag) }

// Held reports whether the control is being held down. Several fingers can hold several.
func (u UI) Held(tag string) bool {
	for i := 0; i < len(u.held) && u.held[i] != 0; i++ {
		if u.held[i] == hash(tag) {
			return true
		}
	}
	return false
}
