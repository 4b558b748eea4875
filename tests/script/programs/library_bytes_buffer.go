// A queue of bytes.
package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
)

func main() {
	var b bytes.Buffer
	fmt.Fprintf(&b, "é%d\nrest", 12)
	b.WriteByte('!')
	b.WriteRune('世')
	fmt.Println(b.ReadRune())
	fmt.Println(b.ReadString('\n'))
	fmt.Println(b.Len(), b.String(), b.Next(2), &b, (*bytes.Buffer)(nil))
	b.Truncate(2)
	for range 50 {
		b.WriteString("abc")
		b.ReadByte()
	}
	b.WriteTo(os.Stdout)
	fmt.Println(b.ReadByte())
	fmt.Println(io.Copy(&b, bytes.NewReader([]byte("xyz"))))
	fmt.Println(b.ReadString('?'))
	fmt.Println(io.WriteString(bytes.NewBufferString("a"), "bc"))
}
