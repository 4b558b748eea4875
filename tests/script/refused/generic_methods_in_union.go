package main

type C interface{ int | error }

func main() {}

// Go refuses lines: 3
