package main

func main() {
	var items []any = []string{"a"}
	_ = items
}

// Go refuses lines: 4
