// Exit ends the program without its deferred calls.
package main

import (
	"fmt"
	"os"
)

func main() {
	defer fmt.Println("never")
	os.Stdout.WriteString("before\n")
	os.Exit(0)
}
