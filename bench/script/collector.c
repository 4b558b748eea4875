// The collector's pauses with 100,000 live objects.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/heap.h"
#include "engine.h"

enum { STEPS = 5001 };

// Each step replaces 200 of the objects, links them at random, and makes 2,000 temporaries.
static const char source[] =
    "type Thing struct { Friend *Thing; X, Y, Z float64 }\n"
    "var things = make([]*Thing, 100000)\nvar seed = 1\nvar sink []any\n"
    "func pick() int { seed = seed * 16807 % 2147483647; return seed % len(things) }\n"
    "func Fill() { for i := range things { things[i] = &Thing{} }\n"
    "\tfor _, thing := range things { thing.Friend = things[pick()] } }\n"
    "func Step() { for range 200 { i := pick(); things[i].Friend = nil; things[i] = &Thing{Friend: "
    "things[pick()]} }\n"
    "\tsink = make([]any, 2000)\n\tfor i := range sink { sink[i] = Thing{X: 1, Y: float64(i)} "
    "}\n\tsink = nil }\n";

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Time in which another process had the core is no part of a pause.
static double processor_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void measure_collector(void) {
    static double pauses[STEPS];
    Program *program = compile_source(text_of(source));
    Vm *vm = start_program(program);
    Heap *heap = vm_heap(vm);
    call_function(vm, program, "Fill");
    heap_collect(heap, true);
    uint64_t traces = heap_statistics(heap).whole_collections;
    for (size_t step = 0; step < STEPS; step++) {
        call_function(vm, program, "Step");
        double started = processor_seconds();
        heap_collect(heap, false);
        pauses[step] = (processor_seconds() - started) * 1e6;
    }
    qsort(pauses, STEPS, sizeof *pauses, compare_times);
    printf("pause with 100,000 live objects, over %d traces of them all: median %.0f µs, "
           "99th percentile %.0f, longest %.0f   target 1,000\n",
           (int)(heap_statistics(heap).whole_collections - traces), pauses[STEPS / 2],
           pauses[STEPS * 99 / 100], pauses[STEPS - 1]);
    vm_destroy(vm);
    program_free(program);
}
