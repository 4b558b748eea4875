package main

func main() {
	if true
	{
	}
}

// Go refuses lines: 4
