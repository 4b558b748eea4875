package main

func main() {
	for i, tile := range []int{1} {
		println(i)
	}
}

// Go refuses lines: 4
