package main

import "fmt"

func main() {
rows:
	for y := range 5 {
		for x := 0; ; x++ {
		choice:
			switch {
			case x > y:
				continue rows
			case y == 3:
				break rows
			case x == 1:
				for {
					break choice
				}
			default:
				continue
			}
			fmt.Println(x, y)
		}
	}
}
