//go:build ignore

package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"regexp"
	"strings"
)

// What an excerpt may do, though a whole program may not: use names of the game's own that it does
// not show, and leave out what follows.
var excused = regexp.MustCompile(`^undefined: \w+$|and not used|is not used|missing return|too many return values`)

// The places where an excerpt may belong.
var frames = []string{"%s", "func _(in input.State) {\n%s\n}", "var _ = scene.Scene{\n%s\n}"}

// check returns what is wrong with a sample from the docs.
func check(all sources, sample string) []string {
	isWhole := regexp.MustCompile(`(?m)^package `).MatchString(sample)
	head := "package main\n"
	for path := range all {
		if isPublic(path) && path != "math/rand/v2" {
			head += fmt.Sprintf("import %q\n", path)
		}
	}
	var file *ast.File
	var err error
	for _, frame := range frames {
		text := head + fmt.Sprintf(frame, sample)
		if isWhole {
			text = sample
		}
		if file, err = parser.ParseFile(positions, "sample.go", text, 0); err == nil {
			break
		}
	}
	if err != nil {
		return []string{err.Error()}
	}
	faults := []string{}
	config := types.Config{Importer: all, Error: func(err error) {
		if message := err.(types.Error).Msg; isWhole || !excused.MatchString(strings.TrimSpace(message)) {
			faults = append(faults, message)
		}
	}}
	config.Check("main", positions, []*ast.File{file}, nil)
	return faults
}
