package main

type I interface{}

func (I) Get() {}

func main() {}

// Go refuses lines: 5
