package main

import "fmt"

type Lesser[T any] interface{ Less(T) bool }
type Version struct{ major, minor int }
type Adder[A Adder[A]] interface{ Add(A) A }

func (v Version) Less(w Version) bool {
	return v.major < w.major || v.major == w.major && v.minor < w.minor
}
func (v Version) Add(w Version) Version { return Version{v.major + w.major, v.minor + w.minor} }
func least[T Lesser[T]](first T, rest ...T) T {
	if len(rest) == 0 {
		return first
	}
	if other := least(rest[0], rest[1:]...); other.Less(first) {
		return other
	}
	return first
}

func double[A Adder[A]](a A) A { return a.Add(a) }
func main()                    { fmt.Println(double(least(Version{2, 0}, Version{1, 9}, Version{1, 2}))) }
