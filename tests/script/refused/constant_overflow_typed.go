package main

const most int8 = 127
const more = most + 1

func main() {}

// Go refuses lines: 4
