package main

func main() {
	switch n := 1; n {
	case "one":
	}
}

// Go refuses lines: 5
