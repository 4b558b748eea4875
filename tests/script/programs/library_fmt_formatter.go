// A Formatter handles its own verbs.
package main

import (
	"fmt"
)

type money int

func (m money) Format(f fmt.State, verb rune) {
	w, hasWidth := f.Width()
	p, hasPrecision := f.Precision()
	fmt.Fprintf(f, "<%c %d %v %d %v %v %v %s>", verb, w, hasWidth, p, hasPrecision, f.Flag('+'), f.Flag('#'), fmt.FormatString(f, verb))
}

func main() {
	fmt.Printf("%v %+v %#v %-8.2f %z %T\n", money(1), money(1), money(1), money(1), []money{1}, money(1))
	fmt.Println(struct{ A, b money }{})
}
