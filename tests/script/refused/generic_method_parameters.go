package main

type T int

func (T) Map[U any]() {}

func main() {}

// Go refuses lines: 5
