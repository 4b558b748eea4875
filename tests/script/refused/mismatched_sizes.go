package main

func main() {
	var a int32
	var b int64
	println(a < b)
}

// Go refuses lines: 6
