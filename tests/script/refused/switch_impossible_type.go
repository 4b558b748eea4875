package main

func main() {
	var err error
	switch err.(type) {
	case string:
	}
}

// Go refuses lines: 6
