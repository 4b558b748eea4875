package main

type In struct{ N int }

type Out struct{ In In }

func main() {
	_ = Out{In: {1}}
}

// Go refuses lines: 8
