package main

const huge = 1 << 511
const more = huge * 4

func main() {}

// Go refuses lines: 4
