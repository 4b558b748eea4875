package main

func main() {
	m := map[int]int{}
	_ = &m[0]
}

// Go refuses lines: 5
