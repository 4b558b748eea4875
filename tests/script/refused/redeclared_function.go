package main

func tick() {}

func tick() {}

func main() {}

// Go refuses lines: 5
