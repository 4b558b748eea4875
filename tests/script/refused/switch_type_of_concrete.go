package main

func main() {
	n := 1
	switch n.(type) {
	}
}

// Go refuses lines: 5
