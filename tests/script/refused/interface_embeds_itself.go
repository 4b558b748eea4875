package main

type Loop interface{ Loop }

func main() {}

// Go refuses lines: 3
