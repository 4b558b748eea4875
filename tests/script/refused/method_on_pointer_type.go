package main

type Ref *int

func (Ref) Get() {}

func main() {}

// Go refuses lines: 5
