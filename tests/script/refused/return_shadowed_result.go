package main

func load() (err error) {
	if err := load(); err != nil {
		return
	}
	return
}

func main() {}

// Go refuses lines: 5
