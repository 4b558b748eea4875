package main

func roll() int { return 4 }

const seed = roll()

func main() {}

// Go refuses lines: 5
