package main

var grid [-1]int

func main() {}

// Go refuses lines: 3
