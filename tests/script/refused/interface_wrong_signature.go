package main

type Fault int

func (Fault) Error() int { return 0 }

func main() {
	var err error = Fault(1)
	_ = err
}

// Go refuses lines: 8
