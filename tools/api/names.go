//go:build ignore

package main

import (
	"go/ast"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// A Name is a package, or something public in one.
type Name struct {
	Package string `json:"package"`
	Kind    string `json:"kind"`  // package, const, var, func, type, field or method
	Owner   string `json:"owner"` // the type of a field, a method or a typed constant
	Name    string `json:"name"`
	Type    string `json:"type"`  // as written in the package, with the names of parameters
	Shape   string `json:"shape"` // what a program depends on: no names of parameters, and a constant's value
	Doc     string `json:"doc"`
}

// comments finds the doc comment of each declared name, by its position.
func comments(files []*ast.File) map[int]string {
	found := map[int]string{}
	note := func(names []*ast.Ident, docs ...*ast.CommentGroup) {
		for _, name := range names {
			for _, doc := range docs {
				if found[int(name.Pos())] == "" {
					found[int(name.Pos())] = doc.Text()
				}
			}
		}
	}
	for _, file := range files {
		found[0] += file.Doc.Text()
		var group *ast.CommentGroup
		ast.Inspect(file, func(node ast.Node) bool {
			switch n := node.(type) {
			case *ast.GenDecl:
				group = n.Doc
			case *ast.FuncDecl:
				note([]*ast.Ident{n.Name}, n.Doc)
			case *ast.TypeSpec:
				note([]*ast.Ident{n.Name}, n.Doc, group)
			case *ast.ValueSpec:
				note(n.Names, n.Doc, group)
			case *ast.Field:
				note(n.Names, n.Doc)
			}
			return true
		})
	}
	return found
}

func shapeOf(t types.Type, qualify types.Qualifier) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, qualify)
	}
	list := func(tuple *types.Tuple) (shapes []string) {
		for i := range tuple.Len() {
			shapes = append(shapes, shapeOf(tuple.At(i).Type(), qualify))
		}
		return shapes
	}
	in, out := list(signature.Params()), list(signature.Results())
	if signature.Variadic() {
		in[len(in)-1] = "..." + in[len(in)-1][2:]
	}
	full := types.TypeString(t, qualify)
	return strings.TrimSpace(full[:strings.Index(full, "(")] + "(" + strings.Join(in, ", ") + ") " + strings.Join(out, ", "))
}

func namesIn(p *types.Package, docs map[int]string) []Name {
	qualify := func(other *types.Package) string {
		if other == p {
			return ""
		}
		return other.Name()
	}
	found := []Name{{Package: p.Path(), Kind: "package", Doc: docs[0]}}
	add := func(kind, owner string, o types.Object) *Name {
		if !o.Exported() {
			return &Name{}
		}
		found = append(found, Name{p.Path(), kind, owner, o.Name(), types.TypeString(o.Type(), qualify),
			shapeOf(o.Type(), qualify), docs[int(o.Pos())]})
		return &found[len(found)-1]
	}
	for _, name := range p.Scope().Names() {
		switch o := p.Scope().Lookup(name).(type) {
		case *types.Const:
			n := add("const", "", o)
			if _, isNamed := o.Type().(*types.Named); isNamed {
				n.Owner = n.Type
			}
			n.Shape += " = " + o.Val().String()
		case *types.Var:
			add("var", "", o)
		case *types.Func:
			add("func", "", o)
		case *types.TypeName:
			if !o.Exported() {
				continue
			}
			n := add("type", "", o)
			n.Type, _, _ = strings.Cut(shapeOf(o.Type().Underlying(), qualify), "{")
			n.Shape = n.Type
			switch t := o.Type().Underlying().(type) {
			case *types.Struct:
				for i := range t.NumFields() {
					if field := add("field", name, t.Field(i)); t.Field(i).Embedded() {
						field.Doc = field.Name + " is embedded."
					}
				}
			case *types.Interface:
				for i := range t.NumExplicitMethods() {
					add("method", name, t.ExplicitMethod(i))
				}
			}
			if t, ok := o.Type().(*types.Named); ok {
				for i := range t.NumMethods() {
					add("method", name, t.Method(i))
				}
			}
		}
	}
	return found
}

func names(all sources) (found []Name) {
	for _, path := range slices.Sorted(maps.Keys(all)) {
		if isPublic(path) {
			p, _ := all.Import(path)
			found = append(found, namesIn(p, comments(all[path].files))...)
		}
	}
	return found
}
