package main

func f(a int, string) {}

func main() {}

// Go refuses lines: 3
