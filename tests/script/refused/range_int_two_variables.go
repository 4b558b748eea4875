package main

func main() {
	for i, v := range 3 {
		println(i, v)
	}
}

// Go refuses lines: 4
