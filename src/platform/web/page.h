// How C and the page's scripts call each other. A string is UTF-8, ended by a NUL.
#pragma once

#pragma GCC diagnostic ignored "-Wmissing-prototypes" // no C calls an export

#ifdef __wasm__
// A function that a script supplies, as `page.NAME` in the module's imports.
#define PAGE_IMPORT(name) __attribute__((import_module("page"), import_name(#name)))
// One that a script calls.
#define PAGE_EXPORT(name) __attribute__((export_name(#name)))
#else
#define PAGE_IMPORT(name)
#define PAGE_EXPORT(name)
#endif
