package main

type T struct{ Size int }

func (T) Size() int { return 0 }

func main() {}

// Go refuses lines: 5
