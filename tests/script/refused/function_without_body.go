package main

func native(x int) int

func main() {}

// Go refuses lines: 3
