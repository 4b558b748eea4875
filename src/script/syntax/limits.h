// The limits of the front end. A program past one of them is refused with an error that names it.
#pragma once

enum {
    LIMIT_FILE_SIZE = 16 << 20,   // bytes in one source file
    LIMIT_SOURCE_SIZE = 64 << 20, // bytes in all of a program's files
    LIMIT_PACKAGES = 500,
    // The height of a syntax tree. Each link in a chain of operators, selectors, calls or
    // `else if` counts as one level, as does each bracket and block.
    LIMIT_NESTING = 1000,
    // Levels of nesting, added up along declarations that each need a later one.
    LIMIT_DEPENDENCY_DEPTH = 3000,
    LIMIT_TYPE_NESTING = 250,       // types within types, in a spelling or in a value
    LIMIT_TYPE_WEIGHT = 1 << 20,    // types mentioned in one type, with aliases spelled out
    LIMIT_UNION_TERMS = 100,        // types in one constraint
    LIMIT_TYPE_PARAMETERS = 100,    // of one function or type
    LIMIT_NUMBER_LENGTH = 10000,    // characters in a numeric literal
    LIMIT_INTEGER_BITS = 512,       // of an integer constant
    LIMIT_EXACT_BITS = 4096,        // a longer fraction is rounded to LIMIT_INTEGER_BITS
    LIMIT_EXPONENT = 0x7FFFFFFF,    // of a floating-point constant, in binary
    LIMIT_JOINED_BYTES = 128 << 20, // made by adding string constants, in all
    // Steps of checking, for the few things that cost more than their length: repeated constant
    // expressions, generic types and embedding.
    LIMIT_WORK = 4 << 20,
    LIMIT_WORK_PER_BYTE = 8,
    LIMIT_ERRORS = 20, // reported by one run
};
