// Compile speed at several sizes, and the time that a reload takes.
#include <stdio.h>
#include <stdlib.h>

#include "engine.h"
#include "platform/clock.h"

// Fifty lines of the sort that games are made of; each # becomes the module's number.
static const char module[] =
    "type Enemy# struct {\n\tPos, Vel Vec\n\tHealth int\n\tName string\n\tPath []Vec\n}\n\n"
    "var enemies# []*Enemy#\n\n"
    "func (e *Enemy#) Update(dt float64) bool {\n"
    "\tif len(e.Path) > 0 {\n"
    "\t\tto := e.Path[0].Add(e.Pos.Scale(-1))\n"
    "\t\tif math.Abs(to.X)+math.Abs(to.Y) < 0.1 {\n\t\t\te.Path = e.Path[1:]\n\t\t}\n"
    "\t\te.Vel = e.Vel.Add(to.Scale(dt))\n\t}\n"
    "\te.Pos = e.Pos.Add(e.Vel.Scale(dt))\n"
    "\treturn e.Health > 0\n}\n\n"
    "func (e *Enemy#) String() string {\n"
    "\tswitch {\n\tcase e.Health > 50:\n\t\treturn e.Name\n\tdefault:\n"
    "\t\treturn fmt.Sprintf(\"%s (%d)\", e.Name, e.Health)\n\t}\n}\n\n"
    "func spawn#(count int) {\n"
    "\tfor i := range count {\n"
    "\t\te := &Enemy#{Health: 10 * i, Name: \"grunt\", Path: []Vec{{1, 2}, {3, #}}}\n"
    "\t\tenemies# = append(enemies#, e)\n"
    "\t\tactors = append(actors, e)\n\t}\n}\n\n"
    "func init() {\n\tspawn#(100)\n"
    "\trules[\"wave #\"] = func() (alive int) {\n"
    "\t\tfor _, e := range enemies# {\n\t\t\tif e.Update(0.01) {\n\t\t\t\talive++\n\t\t\t}\n\t\t}\n"
    "\t\treturn alive\n\t}\n}\n\n";

static int write_game(Buffer *source, int lines) {
    source->size = 0;
    buffer_string(source, "type Vec struct{ X, Y float64 }\n"
                          "func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y} }\n"
                          "func (a Vec) Scale(s float64) Vec { return Vec{a.X * s, a.Y * s} }\n"
                          "var actors []interface{ Update(float64) bool }\n"
                          "var rules = map[string]func() int{}\n");
    int written = 5;
    for (int number = 0; written < lines; number++) {
        for (const char *at = module; *at; at++) {
            if (*at == '#')
                buffer_format(source, "%d", number);
            else
                buffer_byte(source, *at);
            written += *at == '\n';
        }
    }
    return written;
}

static void measure_reload(Buffer *source) {
    write_game(source, 5000);
    Program *old_program = compile_source(buffer_view(source));
    Vm *old = start_program(old_program);
    double best = 1e9;
    for (int round = 0; round < 7; round++) {
        ErrorList notes = {0};
        Error error;
        double started = clock_seconds();
        Program *program = compile_source(buffer_view(source));
        Vm *vm = start_program(program);
        if (!vm_migrate(old, vm, NULL, 0, &notes, &error) || notes.count) abort();
        vm_destroy(old);
        program_free(old_program);
        best = MIN(best, clock_seconds() - started);
        old = vm;
        old_program = program;
    }
    vm_destroy(old);
    program_free(old_program);
    printf("reload 5,000 lines and 10,000 enemies  %7.1f ms   target 100\n", best * 1e3);
}

void measure_compiler(void) {
    Buffer source = {0};
    printf("\n");
    for (int size = 2000; size <= 200000; size *= 10) {
        int lines = write_game(&source, size);
        double best = 1e9;
        for (int round = 0; round < 3; round++) {
            double started = clock_seconds();
            program_free(compile_source(buffer_view(&source)));
            best = MIN(best, clock_seconds() - started);
        }
        printf("compile %6d lines  %7.1f ms  %7.0f lines a second   target 200,000\n", size,
               best * 1e3, lines / best);
    }
    measure_reload(&source);
    buffer_free(&source);
}
