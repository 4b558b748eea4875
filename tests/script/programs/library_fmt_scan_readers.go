// Reading values from a reader.
package main

import (
	"fmt"
	"io"
	"os"
	"strings"
)

func main() {
	r := strings.NewReader("2 ab\n 1.5\n7 8\nx=9\n")
	var a, b int
	var s string
	var f float64
	fmt.Println(fmt.Fscan(r, &a, &s, &f))
	fmt.Println(fmt.Fscanln(r))
	fmt.Println(a, s, f)
	fmt.Println(fmt.Fscanln(r, &a, &b))
	fmt.Println(fmt.Fscanf(r, "x=%d\n", &a))
	fmt.Println(fmt.Fscan(r, &a))
	var copied strings.Builder
	fmt.Fprintln(io.MultiWriter(os.Stdout, &copied), a, b)
	fmt.Print(copied.String())
}
