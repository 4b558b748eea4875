package main

func sum[T int | float64](a T) T { return a }

func main() {
	sum("a")
}

// Go refuses lines: 6
