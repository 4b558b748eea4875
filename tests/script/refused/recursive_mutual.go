package main

type World struct{ room Room }

type Door struct{ to [1]Room }

type Room struct{ exit Door }

func main() {}

// Go refuses lines: 7
