package main

type Bag struct{ items map[int]int }

func main() {
	println(Bag{} == Bag{})
}

// Go refuses lines: 6
