package main

func top() struct{ N int } { return struct{ N int }{} }

func main() {
	top().N = 1
}

// Go refuses lines: 6
