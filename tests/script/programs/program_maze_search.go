package main

import "fmt"

type Cell struct{ x, y int }

var maze = []string{
	"S..#......",
	".#.#.####.",
	".#...#....",
	".####..##.",
	"......#..E",
}

func (c Cell) neighbours(yield func(Cell) bool) {
	for _, d := range [...]Cell{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		n := Cell{c.x + d.x, c.y + d.y}
		if uint(n.y) < uint(len(maze)) && uint(n.x) < uint(len(maze[0])) && maze[n.y][n.x] != '#' && !yield(n) {
			return
		}
	}
}

func search(start Cell) (path []Cell) {
	from := map[Cell]Cell{start: start}
	for queue := []Cell{start}; len(queue) > 0; queue = queue[1:] {
		for n := range queue[0].neighbours {
			if _, seen := from[n]; seen {
				continue
			}
			from[n], queue = queue[0], append(queue, n)
			if maze[n.y][n.x] == 'E' {
				for ; n != start; n = from[n] {
					path = append(path, n)
				}
				return
			}
		}
	}
	return nil
}

func main() {
	path := search(Cell{})
	for _, c := range path {
		maze[c.y] = maze[c.y][:c.x] + "*" + maze[c.y][c.x+1:]
	}
	for _, row := range maze {
		fmt.Println(row)
	}
	fmt.Println(len(path), "steps")
}
