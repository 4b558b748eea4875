// Printing to strings, slices and writers.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

type counter struct{ calls int }

func (c *counter) Write(p []byte) (int, error) { c.calls++; return len(p), errors.New("full") }

func main() {
	fmt.Println(fmt.Print("a", 1, 2, "b", "c", 3.5, true, "\n"))
	fmt.Println(fmt.Printf("é%%\n"))
	fmt.Printf("%q %q %q\n", fmt.Sprint(), fmt.Sprintln(), fmt.Sprintln("a", "b", 1))
	fmt.Println(string(fmt.Appendln(fmt.Appendf(fmt.Append([]byte("x"), 1, 2), "%03d", 7), "z")))
	c := &counter{}
	fmt.Println(fmt.Fprintf(c, "%d-%d", 1, 2))
	fmt.Fprintln(os.Stdout, c.calls)
	fmt.Fprint(io.Discard, "nothing")
	fmt.Printf("%v %.2f %8.1e %+g %d %#v\n", 1+2i, complex64(-1.5i), 3+0i, 1i, 1i, 2-1i)
	p := &c.calls
	fmt.Println(strings.HasPrefix(fmt.Sprint(p), "0x"), fmt.Sprintf("%p", p) == fmt.Sprintf("%v", p), fmt.Sprintf("%p %p", []int(nil), (*int)(nil)))
}
