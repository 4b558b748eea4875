package main

import "fmt"

func scan(s string) (words, numbers int) {
	i := 0
start:
	switch {
	case i == len(s):
		return
	case s[i] == ' ':
		i++
		goto start
	case s[i] <= '9':
		numbers++
		goto skip
	}
	words++
skip:
	if i++; i < len(s) && s[i] != ' ' {
		goto skip
	}
	goto start
}

func main() { fmt.Println(scan("one 22  three 4 five")); fmt.Println(scan("")) }
