package main

type Tree = []Tree

func main() {}

// Go refuses lines: 3
