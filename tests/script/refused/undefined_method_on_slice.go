package main

func main() {
	list := []int{1}
	list.push(2)
}

// Go refuses lines: 5
