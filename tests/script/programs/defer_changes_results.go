package main

import "fmt"

func doubled() (n int)          { defer func() { n *= 2 }(); return 4 }
func unnamed() int              { n := 1; defer func() { n++ }(); return n }
func rescued() (n int, err any) { defer func() { err = recover() }(); n = 3; panic("x") }
func zeroed() (int, string)     { defer func() { recover() }(); panic("x") }
func afterReturn() int          { defer func() { recover() }(); defer panic("late"); return 6 }
func blank() (_ int, s string)  { defer func() { s += "!" }(); return 2, "b" }
func main() {
	fmt.Println(doubled(), unnamed(), afterReturn())
	fmt.Println(rescued())
	fmt.Println(zeroed())
	fmt.Println(blank())
}
