package main

const primes []int = nil

func main() {}

// Go refuses lines: 3
