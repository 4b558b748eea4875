package main

type Number interface{ ~int | ~float64 }

var n Number

func main() {}

// Go refuses lines: 5
