package main

func main() {
	var v any
	_ = v.(type)
}

// Go refuses lines: 5
