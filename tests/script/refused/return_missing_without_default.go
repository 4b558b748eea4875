package main

func name(on bool) string {
	switch on {
	case true:
		return "on"
	case false:
		return "off"
	}
}

func main() {}

// Go refuses lines: 10
