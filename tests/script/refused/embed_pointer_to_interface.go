package main

type T struct{ *error }

func main() {}

// Go refuses lines: 3
