// Builder and Reader.
package main

import (
	"fmt"
	"io"
	"strings"
)

func main() {
	var b strings.Builder
	b.Grow(10)
	fmt.Println(b.Cap(), b.Len())
	b.WriteString("ab")
	early := b.String()
	b.WriteByte('c')
	fmt.Println(b.WriteRune('世'))
	for i := range 20 {
		fmt.Fprintf(&b, "%d,", i)
	}
	fmt.Println(early, b.String(), b.Len(), &b)
	copied := b
	b.Reset()
	b.Write([]byte("new"))
	fmt.Println(early, b.String())
	r := strings.NewReader("é12345")
	fmt.Println(r.ReadRune())
	fmt.Println(r.UnreadRune(), r.Len(), r.Size())
	fmt.Println(r.ReadByte())
	fmt.Println(io.ReadFull(r, make([]byte, 3)))
	fmt.Println(io.ReadAll(r))
	fmt.Println(r.ReadByte())
	defer func() { fmt.Println(recover()) }()
	copied.WriteString("x")
}
