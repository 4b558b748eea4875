package main

type T int

func (T) Draw() {}

func (*T) Draw() {}

func main() {}

// Go refuses lines: 7
