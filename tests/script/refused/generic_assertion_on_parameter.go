package main

func f[T any](v T) {
	_ = v.(int)
}

func main() {}

// Go refuses lines: 4
