// Stable sorts keep equal items in order.
package main

import (
	"fmt"
	"slices"
	"sort"
	"strconv"
)

type person struct {
	name string
	age  int
}

type byAge []person

func (p byAge) Len() int { return len(p) }

func (p byAge) Less(i, j int) bool { return p[i].age < p[j].age }

func (p byAge) Swap(i, j int) { p[i], p[j] = p[j], p[i] }

func main() {
	for _, n := range []int{0, 5, 21, 90} {
		var people []person
		for i := range n {
			people = append(people, person{strconv.Itoa(i), i * 7 % 11})
		}
		sort.Stable(sort.Reverse(byAge(people)))
		fmt.Println(people, sort.IsSorted(byAge(people)))
		sort.SliceStable(people, func(i, j int) bool { return people[i].name[0] < people[j].name[0] })
		slices.SortStableFunc(people, func(a, b person) int { return a.age%2 - b.age%2 })
		fmt.Println(people)
		sort.Sort(byAge(people))
		fmt.Println(people)
	}
}
