package main

import "fmt"

type Vec struct{ X, Y int }

func fill(v *Vec) error   { v.X = 7; return nil }
func plain() (Vec, error) { var v Vec; return v, fill(&v) }
func boxed() (any, error) { var v Vec; return v, fill(&v) }
func field() (int, error) { var v Vec; return v.X, fill(&v) }
func main()               { fmt.Println(plain()); fmt.Println(boxed()); fmt.Println(field()) }
