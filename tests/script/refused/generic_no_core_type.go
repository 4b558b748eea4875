package main

func each[T []int | map[int]int](v T) {
	for range v {
	}
}

func main() {}

// Go refuses lines: 4
