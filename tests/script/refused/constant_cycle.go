package main

const a = b + 1
const b = a + 1

func main() {}

// Go refuses lines: 3
