package main

func main() {
	on := true
	println(int(on))
}

// Go refuses lines: 5
