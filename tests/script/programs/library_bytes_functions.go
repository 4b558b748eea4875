// Byte slices as text.
package main

import (
	"bytes"
	"fmt"
)

func main() {
	b := []byte("  a,b,,Cé ")
	fmt.Println(bytes.Index(b, []byte(",,")), bytes.Contains(b, []byte("x")), bytes.Count(b, []byte(",")), bytes.Equal(nil, []byte{}), bytes.Compare(b, nil), bytes.IndexByte(b, 'C'), bytes.EqualFold(b, bytes.ToUpper(b)), bytes.HasPrefix(b, b[:2]), bytes.Runes(b[7:]))
	parts := bytes.Split(bytes.TrimSpace(b), []byte(","))
	parts[0][0] = 'Z'
	fmt.Printf("%q %q %q %q %q %q %q\n", b, parts, bytes.Fields(b), bytes.Join(parts, []byte("-")), bytes.Repeat(parts[1], 3), bytes.ReplaceAll(b, []byte(","), nil), bytes.Trim(b, " Z"))
	fmt.Println(bytes.Cut(b, []byte("b")))
	fmt.Println(bytes.TrimSpace([]byte(" ")) == nil, bytes.Clone(nil) == nil)
}
