package main

import "fmt"

func main() {
	for i, r := range "aé世🎲\xff\xe4\xb8z\xed\xa0\x80\xc0\x80" {
		fmt.Printf("%d:%x ", i, r)
	}
	s := "añb"
	for i := range s {
		s = ""
		fmt.Print(i)
	}
	for i, b := range []byte("é") {
		fmt.Print(" ", i, b)
	}
	fmt.Println()
}
