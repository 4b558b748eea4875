package main

type Foe struct{ HP int }

func main() {
	foes := map[string]Foe{}
	foes["orc"].HP--
}

// Go refuses lines: 7
