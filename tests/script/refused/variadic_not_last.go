package main

func log(parts ...string, level int) {}

func main() {}

// Go refuses lines: 3
