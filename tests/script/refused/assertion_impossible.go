package main

func main() {
	var err error
	_ = err.(int)
}

// Go refuses lines: 5
