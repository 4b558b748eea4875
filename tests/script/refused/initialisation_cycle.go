package main

var a = b
var b = a

func main() {}

// Go refuses lines: 3
