package main

import "fmt"

type Node struct {
	name string
	next *Node
}

var (
	head          = Node{"head", &tail}
	tail          = Node{name: "tail"}
	table         = map[string]func() int{"size": func() int { return len(grid) }}
	grid          = [...][2]int{{1, 2}, 19: {3, 4}}
	view          = grid[19][:]
	value, ok     = table["none"]
	boxed     any = tail
)

func main() {
	grid[19][0], tail.name = 9, "end"
	fmt.Println(head.next.name, table["size"](), view, value == nil, ok, boxed)
}
