package main

import "fmt"

type ID int

func main() {
	p := new(int)
	values := []any{1, ID(1), 1.0, "a", string([]byte{'a'}), p, p, new(int), [1]any{1}, struct{ ID }{1}, nil}
	for _, a := range values {
		for _, b := range values {
			if a == b {
				fmt.Print("=")
			} else {
				fmt.Print(".")
			}
		}
		fmt.Println()
	}
}
