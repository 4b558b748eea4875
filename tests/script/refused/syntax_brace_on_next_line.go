package main

func step()
{
}

func main() {}

// Go refuses lines: 4
