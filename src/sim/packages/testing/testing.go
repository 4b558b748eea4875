// Package testing runs the tests in a project's _test.go files, as Go's does.
package testing

import (
	"fmt"
	"strings"
)

// TB is what a helper needs of a test.
type TB interface {
	Cleanup(f func())
	Error(args ...any)
	Errorf(format string, args ...any)
	Fail()
	FailNow()
	Failed() bool
	Fatal(args ...any)
	Fatalf(format string, args ...any)
	Helper()
	Log(args ...any)
	Logf(format string, args ...any)
	Name() string
	Skip(args ...any)
	SkipNow()
	Skipf(format string, args ...any)
	Skipped() bool
}

// T is one test or subtest.
type T struct {
	name, indent              string
	parent                    *T
	failed, skipped, stopping bool
	cleanups                  []func()
}

var helpers = map[string]bool{}

// caller returns the project's function that is this many calls out, and its place; or nothing.
func caller(depth int) (function, place string)

// Short reports false: there is no way to ask for a short run.
func Short() bool { return false }

// Name returns the test's name, after those of its parents.
func (t *T) Name() string { return t.name }

// Parallel does nothing, since each top-level test already has a process of its own.
func (t *T) Parallel() {}

// Helper keeps the calling function out of the places that messages name.
func (t *T) Helper() {
	function, _ := caller(0)
	helpers[function] = true
}

// Cleanup has f called when the test ends, before those added earlier.
func (t *T) Cleanup(f func()) { t.cleanups = append(t.cleanups, f) }

// Fail marks the test as failed, and lets it go on.
func (t *T) Fail() {
	for ; t != nil; t = t.parent {
		t.failed = true
	}
}

// Failed reports whether the test has failed.
func (t *T) Failed() bool { return t.failed }

// Skipped reports whether the test was skipped.
func (t *T) Skipped() bool { return t.skipped }

// FailNow marks the test as failed, and ends it.
func (t *T) FailNow() {
	t.Fail()
	t.stop()
}

// SkipNow marks the test as skipped, and ends it.
func (t *T) SkipNow() {
	t.skipped = true
	t.stop()
}

func (t *T) stop() {
	t.stopping = true
	panic("test " + t.name + " was ended from inside another")
}

func (t *T) log(text string) {
	function, place := caller(0)
	for depth := 1; helpers[function]; depth++ {
		outer, outerPlace := caller(depth)
		if outer == "" {
			break
		}
		function, place = outer, outerPlace
	}
	text = strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n    "+t.indent)
	fmt.Printf("%s%s: %s\n", t.indent, place, text)
}

// Log adds a line to what is shown if the test fails.
func (t *T) Log(args ...any) { t.log(fmt.Sprintln(args...)) }

// Logf is Log with a format.
func (t *T) Logf(format string, args ...any) { t.log(fmt.Sprintf(format, args...)) }

// Error is Log, then Fail.
func (t *T) Error(args ...any) {
	t.Log(args...)
	t.Fail()
}

// Errorf is Logf, then Fail.
func (t *T) Errorf(format string, args ...any) {
	t.Logf(format, args...)
	t.Fail()
}

// Fatal is Log, then FailNow.
func (t *T) Fatal(args ...any) {
	t.Log(args...)
	t.FailNow()
}

// Fatalf is Logf, then FailNow.
func (t *T) Fatalf(format string, args ...any) {
	t.Logf(format, args...)
	t.FailNow()
}

// Skip is Log, then SkipNow.
func (t *T) Skip(args ...any) {
	t.Log(args...)
	t.SkipNow()
}

// Skipf is Logf, then SkipNow.
func (t *T) Skipf(format string, args ...any) {
	t.Logf(format, args...)
	t.SkipNow()
}

// Any other panic is left to end the whole test with its trace.
func (t *T) call(f func()) {
	defer func() {
		if t.stopping {
			t.stopping = false
			recover()
		}
	}()
	f()
}

func (t *T) run(f func(*T)) {
	t.call(func() { f(t) })
	for n := len(t.cleanups); n > 0; n = len(t.cleanups) {
		cleanup := t.cleanups[n-1]
		t.cleanups = t.cleanups[:n-1]
		t.call(cleanup)
	}
}

// Run runs f as a subtest, and reports whether it did not fail.
func (t *T) Run(name string, f func(t *T)) bool {
	name = t.name + "/" + strings.ReplaceAll(name, " ", "_")
	sub := &T{name: name, indent: t.indent + "    ", parent: t}
	fmt.Printf("%s=== RUN %s\n", t.indent, name)
	sub.run(f)
	if sub.failed {
		fmt.Printf("%s--- FAIL: %s\n", t.indent, name)
	} else if sub.skipped {
		fmt.Printf("%s--- SKIP: %s\n", t.indent, name)
	}
	return !sub.failed
}

// RunTest is how pawl test starts a test. It is not part of Go's package.
func RunTest(name string, f func(*T)) (failed, skipped bool) {
	t := &T{name: name}
	t.run(f)
	return t.failed, t.skipped
}
