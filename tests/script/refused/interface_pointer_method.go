package main

type Mover interface{ Move() }

func main() {
	var m *Mover
	m.Move()
}

// Go refuses lines: 7
