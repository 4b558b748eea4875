// Expands NAMED(name) for every instruction, in order, then undefines it.
#define BINARY(name, ...) NAMED(name) NAMED(name##_K)
#define UNARY(name, ...) NAMED(name)
#define CONDITION(name, ...) NAMED(IF_##name) NAMED(IF_##name##_K) NAMED(IS_##name)
#define LOAD(name, ...) NAMED(LOAD_##name) NAMED(LOAD_ELEMENT_##name)
#define STORE(name, ...) NAMED(STORE_##name) NAMED(STORE_ELEMENT_##name) NAMED(STORE_##name##_K)
#define SINGLE(name) NAMED(name)
#define TWO(a, b) NAMED(a##__##b)
#define THREE(a, b, c) NAMED(a##__##b##__##c)
#define FOUR(a, b, c, d) NAMED(a##__##b##__##c##__##d)
EVERY_INSTRUCTION
#undef BINARY
#undef UNARY
#undef CONDITION
#undef LOAD
#undef STORE
#undef SINGLE
#undef TWO
#undef THREE
#undef FOUR
#undef NAMED
