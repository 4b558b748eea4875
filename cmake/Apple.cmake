# What a build on a Mac does differently. It has not been run on one.

# Apple's compiler and loader do not look where Homebrew installs.
find_path(PAWL_GL_HEADERS GLES3/gl3.h PATHS /opt/homebrew/include /usr/local/include REQUIRED)
include_directories(SYSTEM ${PAWL_GL_HEADERS})
add_link_options(LINKER:-rpath,/opt/homebrew/lib,-rpath,/usr/local/lib)
