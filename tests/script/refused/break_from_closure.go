package main

func main() {
	for {
		func() {
			break
		}()
	}
}

// Go refuses lines: 6
