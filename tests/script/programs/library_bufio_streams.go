// Buffered writing, and reading lines and words.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

type loud struct{}

func (loud) Write(p []byte) (int, error) { fmt.Printf("[%s]", p); return len(p), nil }

func main() {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	fmt.Fprintln(out, "last")
	w := bufio.NewWriterSize(loud{}, 4)
	w.WriteString("abcdefghij")
	w.Write([]byte("0123456789"))
	w.WriteByte('x')
	w.WriteRune('é')
	fmt.Println(w.Buffered(), w.Available(), w.Flush())
	for _, split := range []bufio.SplitFunc{bufio.ScanLines, bufio.ScanWords, bufio.ScanRunes, bufio.ScanBytes} {
		s := bufio.NewScanner(strings.NewReader("a b\r\n\n  é\nend "))
		s.Split(split)
		for s.Scan() {
			fmt.Printf("%q", s.Text())
		}
		fmt.Println(s.Err())
	}
	r := bufio.NewReader(strings.NewReader("é1\n" + strings.Repeat("x", 9000)))
	fmt.Println(r.ReadRune())
	fmt.Println(r.ReadString('\n'))
	line, err := r.ReadString('\n')
	fmt.Println(len(line), err)
}
