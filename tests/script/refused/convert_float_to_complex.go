package main

func main() {
	f := 1.0
	_ = complex128(f)
}

// Go refuses lines: 5
