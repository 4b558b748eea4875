package main

type List[T any] []T

func main() {
	_ = (List)[int](nil)
}

// Go refuses lines: 6
