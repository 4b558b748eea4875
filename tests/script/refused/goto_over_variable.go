package main

func main() {
	goto end
	n := 1
	println(n)
end:
	println()
}

// Go refuses lines: 4
