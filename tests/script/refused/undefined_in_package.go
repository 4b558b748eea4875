package main

import "runtime"

func main() {
	println(runtime.Uptime())
}

// Go refuses lines: 6
