package main

import "fmt"

type Row [20]int

func main() {
	rows := make([]Row, 2, 8)
	rows[0][0], rows[1][0] = 1, 2
	rows = append(rows[:0], rows[1], rows[0])
	fmt.Println(rows[0][0], rows[1][0])
	for range 9 {
		rows = append(rows, rows[len(rows)-2])
	}
	for _, row := range rows {
		rows[3][0] = 7
		row[1] = 1
		fmt.Print(row[0])
	}
	fmt.Println(rows[0][1])
}
