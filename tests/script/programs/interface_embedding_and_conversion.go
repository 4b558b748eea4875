package main

import "fmt"

type Reader interface{ Read() int }
type Writer interface{ Write(int) }
type Both interface {
	Reader
	Writer
}
type Cell struct{ n int }
type Fixed int
type Wrong struct{}

func (c *Cell) Read() int   { return c.n }
func (c *Cell) Write(n int) { c.n = n }
func (f Fixed) Read() int   { return int(f) }
func (Wrong) Read() string  { return "" }
func main() {
	for _, v := range []any{&Cell{}, Cell{}, Fixed(2), new(Fixed), Wrong{}} {
		if b, ok := v.(Both); ok {
			Writer(b).Write(9)
		}
		r, ok := v.(Reader)
		if ok {
			fmt.Println(r.Read())
		} else {
			fmt.Println(r)
		}
	}
}
