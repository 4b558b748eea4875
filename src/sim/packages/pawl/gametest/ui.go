package gametest

import (
	"pawl/input"
	"pawl/ui"
)

// These match the engine's kinds of event.
const (
	clicked = 1 + iota
	slid
	chose
	edited
)

func addEvent(in *input.State, tag string, deed int, value float64)

// setEdit inserts as much of the text as one step carries, and returns how many bytes that is.
func setEdit(in *input.State, at int, text string) int

func follow[T ui.Element](pointer *T) ui.Element {
	if pointer == nil {
		return nil
	}
	return *pointer
}

// flatten appends an element and all that it holds, with pointers followed.
func flatten(all []ui.Element, element ui.Element) []ui.Element {
	switch e := element.(type) {
	case *ui.Box:
		return flatten(all, follow(e))
	case *ui.Text:
		element = follow(e)
	case *ui.Button:
		element = follow(e)
	case *ui.Toggle:
		element = follow(e)
	case *ui.Slider:
		element = follow(e)
	case *ui.Field:
		element = follow(e)
	case *ui.List:
		element = follow(e)
	case ui.Box:
		all = append(all, e)
		for _, child := range e.Children {
			all = flatten(all, child)
		}
		return all
	}
	return append(all, element)
}

// Texts returns the words in the Scene's UI, in order.
func (p *Player) Texts() (texts []string) {
	for _, element := range flatten(nil, p.Scene.UI) {
		switch e := element.(type) {
		case ui.Text:
			texts = append(texts, e.Text)
		case ui.Button:
			texts = append(texts, e.Text)
		case ui.Toggle:
			texts = append(texts, e.Text)
		case ui.Field:
			texts = append(texts, e.Text)
		case ui.List:
			texts = append(texts, e.Items...)
		}
	}
	return texts
}

// control returns the element with a tag, and panics if the player could not operate it.
func (p *Player) control(tag string) ui.Element {
	for _, element := range flatten(nil, p.Scene.UI) {
		own, disabled := "", false
		switch e := element.(type) {
		case ui.Box:
			own = e.Tag
		case ui.Button:
			own, disabled = e.Tag, e.Disabled
		case ui.Toggle:
			own, disabled = e.Tag, e.Disabled
		case ui.Slider:
			own, disabled = e.Tag, e.Disabled
		case ui.Field:
			own, disabled = e.Tag, e.Disabled
		case ui.List:
			own, disabled = e.Tag, e.Disabled
		}
		if own == tag && tag != "" && !disabled {
			return element
		}
	}
	panic("gametest: the UI has no enabled control with the tag \"" + tag + "\"")
}

func (p *Player) operate(tag string, deed int, value float64) {
	addEvent(&p.Input, tag, deed, value)
	p.Wait(1)
}

// Click takes one step in which the control with this tag is clicked or confirmed.
func (p *Player) Click(tag string) {
	value := 0.0
	if toggle, ok := p.control(tag).(ui.Toggle); ok && !toggle.On {
		value = 1
	}
	p.operate(tag, clicked, value)
}

// Slide takes one step in which a Slider is moved to a value.
func (p *Player) Slide(tag string, value float64) {
	p.operate(p.control(tag).(ui.Slider).Tag, slid, value)
}

// Choose takes one step in which an item of a List is chosen.
func (p *Player) Choose(tag string, index int) {
	p.operate(p.control(tag).(ui.List).Tag, chose, float64(index))
}

// Type adds text to the end of a Field, in a step for each 32 bytes.
func (p *Player) Type(tag, text string) {
	for text != "" {
		text = text[setEdit(&p.Input, len(p.control(tag).(ui.Field).Text), text):]
		p.operate(tag, edited, 0)
	}
}
