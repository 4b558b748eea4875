package main

count := 1

func main() {}

// Go refuses lines: 3
