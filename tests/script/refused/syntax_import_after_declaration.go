package main

var n int
import "runtime"

func main() {}

// Go refuses lines: 4
