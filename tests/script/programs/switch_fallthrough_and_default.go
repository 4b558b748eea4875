package main

import "fmt"

func main() {
	for i := range 5 {
		switch i {
		case 0:
			fmt.Print("zero ")
			fallthrough
		default:
			fmt.Print("default ")
			fallthrough
		case 1, 2:
			if i == 2 {
				break
			}
			fmt.Print("small ")
		case 3:
		}
		fmt.Println(i)
	}
}
