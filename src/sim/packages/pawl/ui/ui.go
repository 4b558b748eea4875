// Package ui describes what is drawn over a Scene: a tree of Boxes and Text, in logical pixels
// with Y down. The engine lays it out, so a game never needs the size of a window or a string.
package ui

import (
	"pawl/color"
	"pawl/vec"
)

// Fit returns the size of the contents. It is the zero Size.
func Fit() Size { return Size{} }

// Grow returns a share of the parent's free space.
func Grow() Size { return Size{sizing: sizingGrow} }

// Fixed returns a size in pixels.
func Fixed(pixels float64) Size { return Size{sizing: sizingFixed, value: pixels} }

// Percent returns a part of the parent's inner size: Percent(50) is half.
func Percent(percent float64) Size { return Size{sizing: sizingPercent, value: percent / 100} }

// Min returns a Fit or Grow size that is no smaller than this.
func (s Size) Min(pixels float64) Size {
	s.min = pixels
	return s
}

// Max returns a Fit or Grow size that is no larger than this.
func (s Size) Max(pixels float64) Size {
	s.max = pixels
	return s
}

// Pad returns padding of x at the left and right, and y at the top and bottom.
func Pad(x, y float64) Edges { return Edges{Left: x, Right: x, Top: y, Bottom: y} }

// Label returns white text of the usual size.
func Label(text string) Text { return Text{Text: text} }

// Panel returns a dark, rounded column of elements, a little way in from an anchor.
func Panel(anchor Anchor, children ...Element) Box {
	const margin = 16
	panel := Box{
		Anchor:     anchor,
		Direction:  Column,
		Padding:    Pad(14, 8),
		Gap:        4,
		Radius:     8,
		Background: color.RGBA(0, 0, 0, 0.5),
		Children:   children,
	}
	if anchor != InFlow {
		across, down := int(anchor-LeftTop)/3, int(anchor-LeftTop)%3
		panel.AlignX = Align(across)
		panel.Offset = vec.V2{X: float64(margin * (1 - across)), Y: float64(margin * (1 - down))}
	}
	return panel
}

// Layers returns a clear Box that fills the window, to hold several anchored panels.
func Layers(children ...Element) Box {
	return Box{Width: Grow(), Height: Grow(), Children: children}
}

// Menu returns a column of elements in the middle of the window, with the rest dimmed. It takes the
// focus, and nothing before it can be operated. It scrolls if the window is too low for it.
func Menu(children ...Element) Box {
	column := Box{
		Width:      Fit().Min(340),
		Direction:  Column,
		AlignX:     Center,
		Padding:    Pad(28, 24),
		Gap:        8,
		Radius:     16,
		Background: color.Hex(0x161824),
		Border:     Border{Width: 1, Color: color.Hex(0x3a3e56)},
		Overflow:   Scroll,
		Autofocus:  true,
		Children:   children,
	}
	return Box{
		Anchor:     CenterCenter,
		Width:      Percent(100),
		Height:     Percent(100),
		Padding:    Pad(12, 12),
		AlignX:     Center,
		AlignY:     Center,
		Background: color.RGBA(0, 0, 0, 0.5),
		Children:   []Element{column},
	}
}
