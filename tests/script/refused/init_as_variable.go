package main

var init = 1

func main() {}

// Go refuses lines: 3
