package main

func main() {
	ages := map[string]int{}
	println(ages[1])
}

// Go refuses lines: 5
