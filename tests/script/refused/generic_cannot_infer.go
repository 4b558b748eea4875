package main

func zero[T any]() (z T) { return }

func main() {
	zero()
}

// Go refuses lines: 6
