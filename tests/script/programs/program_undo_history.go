package main

import "fmt"

type Command interface {
	Do(*[]rune)
	Undo(*[]rune)
}
type Insert struct {
	at   int
	text []rune
}
type Reversed struct{ Command }
type Macro []Command

func (c Insert) Do(d *[]rune) {
	*d = append((*d)[:c.at:c.at], append(c.text[:len(c.text):len(c.text)], (*d)[c.at:]...)...)
}
func (c Insert) Undo(d *[]rune)   { *d = append((*d)[:c.at], (*d)[c.at+len(c.text):]...) }
func (r Reversed) Do(d *[]rune)   { r.Command.Undo(d) }
func (r Reversed) Undo(d *[]rune) { r.Command.Do(d) }
func (m Macro) Do(d *[]rune) {
	for _, c := range m {
		c.Do(d)
	}
}
func (m Macro) Undo(d *[]rune) {
	for _, c := range m {
		defer c.Undo(d)
	}
}
func main() {
	var document []rune
	show := func() { fmt.Printf("%q\n", string(document)) }
	for _, c := range []Command{Insert{0, []rune("héllo")}, Macro{Insert{5, []rune(" world")}, Reversed{Insert{0, []rune("hé")}}}} {
		c.Do(&document)
		show()
		defer show()
		defer c.Undo(&document)
	}
}
