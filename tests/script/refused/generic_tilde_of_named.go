package main

type HP int

type C interface{ ~HP }

func main() {}

// Go refuses lines: 5
