package main

type C interface{ int | ~int }

func main() {}

// Go refuses lines: 3
