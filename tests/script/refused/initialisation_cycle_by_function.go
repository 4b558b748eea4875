package main

var table = map[string]func(){"help": help}

func help() { println(len(table)) }

func main() {}

// Go refuses lines: 3
