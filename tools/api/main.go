//go:build ignore

// Reads the packages that a script can import, as the Go toolchain sees them:
//
//	go run tools/api/*.go names STUBS LIBRARY    prints every public name as JSON
//	go run tools/api/*.go samples STUBS LIBRARY  checks the samples on standard input
//
// STUBS is what `pawl generate stubs` writes from reflection, and LIBRARY is src/script/library.
package main

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
)

// A source is one package's files, and what they declare once it has been imported.
type source struct {
	files []*ast.File
	types *types.Package
}

// sources holds the packages by import path.
type sources map[string]*source

var positions = token.NewFileSet()

func (all sources) read(root, prefix string) {
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		folder, _ := filepath.Rel(root, filepath.Dir(path))
		name := prefix + filepath.ToSlash(folder)
		if all[name] == nil {
			all[name] = &source{}
		}
		file, err := parser.ParseFile(positions, path, nil, parser.ParseComments)
		all[name].files = append(all[name].files, file)
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
}

func (all sources) Import(path string) (*types.Package, error) {
	s := all[path]
	if s == nil {
		return nil, fmt.Errorf("a script cannot import %s", path)
	}
	if s.types == nil {
		// Functions written in C have no bodies, which is an error to Go.
		config := types.Config{Importer: all, IgnoreFuncBodies: true, Error: func(error) {}}
		s.types, _ = config.Check(path, positions, s.files, nil)
	}
	return s.types, nil
}

func isPublic(path string) bool { return !strings.Contains(path, "internal/") }

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: api names|samples STUBS LIBRARY")
	}
	all := sources{}
	all.read(os.Args[2], "pawl/")
	all.read(os.Args[3], "")
	var result any
	if os.Args[1] == "names" {
		result = names(all)
	} else {
		var samples []string
		if err := json.NewDecoder(os.Stdin).Decode(&samples); err != nil {
			log.Fatal(err)
		}
		faults := [][]string{}
		for _, sample := range samples {
			faults = append(faults, check(all, sample))
		}
		result = faults
	}
	if err := json.NewEncoder(os.Stdout).Encode(result); err != nil {
		log.Fatal(err)
	}
}
