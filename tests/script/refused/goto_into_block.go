package main

func main() {
	goto inside
	{
	inside:
		println()
	}
}

// Go refuses lines: 4
