# The web's runtime is compiled for size, except for these, where a frame's time goes.
file(GLOB_RECURSE hot src/physics/*.c)
target_compile_options(pawl_physics PRIVATE -Os)
