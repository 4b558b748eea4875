package main

var grid [...]int

func main() {}

// Go refuses lines: 3
