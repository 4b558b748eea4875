package main

func main() {
	if n := 1; n > 0 {
		println(n)
	}
	println(n)
}

// Go refuses lines: 7
