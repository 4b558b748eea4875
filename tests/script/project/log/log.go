// Package log records the order of initialisation.
package log

var Lines []string

func Note(line string) int {
	Lines = append(Lines, line)
	return len(Lines)
}

func init() { Note("log.init") }
