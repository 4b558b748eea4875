package main

func main() {
	goto done
}

// Go refuses lines: 4
