"""A seeded generator of Go programs, and their comparison with the real toolchain."""
