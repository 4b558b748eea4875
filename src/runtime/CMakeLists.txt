# A runtime is the folder that `pawl build` makes games from:
#   libpawl.a     the engine, but for what only makers of games need
#   main.o        the target's entry
#   no_bridge.o   which keeps the Bridge out
#   link.txt      the command that compiles a game's C and links it with those, one word a line
#   include       the headers for that C
#   game          those three linked, and game-bridge, without the third
# The web's also has movie.o, the canvas player's entry, and without.o (web/without.h).
set(PAWL_LEFT_OUT "/runtime/(desktop/|web/|android/|no_)")
pawl_module(runtime pawl_host)
target_compile_definitions(pawl_runtime PRIVATE PAWL_VERSION="${PROJECT_VERSION}")

set(folder ${PAWL_RUNTIME_FOLDER})
set(main ${PAWL_TARGET}/main.c)
set(compiler ${CMAKE_C_COMPILER})
separate_arguments(flags UNIX_COMMAND "${CMAKE_C_FLAGS}")
list(APPEND flags -std=gnu17 -O2 -ffp-contract=off -I@RUNTIME@/include)
if(PAWL_TARGET STREQUAL web)
  # Clang would run any wasm-opt that it finds, so the result would depend on the machine.
  list(REMOVE_ITEM flags -O2)
  list(APPEND flags -Xclang -O2 -mexec-model=reactor)
  set(libraries -Wl,-z,stack-size=2097152,--stack-first,--strip-all,--compress-relocations,-O2)
elseif(PAWL_TARGET STREQUAL android)
  set(libraries -Wno-unused-command-line-argument -fuse-ld=lld -shared -s -lEGL -landroid -lm -ldl -lc
    -Wl,--gc-sections,--no-undefined,-soname,libgame.so,-z,max-page-size=16384)
  if(NOT PAWL_HAS_NDK)
    file(GLOB arithmetic /usr/lib/gcc-cross/aarch64-linux-gnu/*/libgcc.a)
    list(APPEND libraries -nostdlib -L@RUNTIME@ ${arithmetic})
  endif()
elseif(PAWL_TARGET STREQUAL windows)
  set(main desktop/main.c)
  get_target_property(libraries SDL2-static INTERFACE_LINK_LIBRARIES)
  list(TRANSFORM libraries PREPEND -l)
  list(APPEND libraries -lws2_32 -lwinpthread -static -mwindows -s
    -Wl,--gc-sections,--stack,8388608,--no-insert-timestamp)
elseif(APPLE)
  set(compiler cc)
  set(libraries -Wl,-dead_strip,-rpath,@executable_path/../Frameworks
    -Wl,-rpath,/opt/homebrew/lib,-rpath,/usr/local/lib)
else()
  set(compiler cc)
  set(libraries -lm -ldl -pthread -s -Wl,--gc-sections)
endif()
if(PAWL_SANITIZE)
  list(APPEND flags -fsanitize=address,undefined)
endif()
set(words ${compiler} ${flags} @GAME@ @RUNTIME@/main.o @RUNTIME@/libpawl.a ${libraries})
list(JOIN words "\n" lines)
file(GENERATE OUTPUT ${folder}/link.txt CONTENT "${lines}\n")

file(GLOB headers RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include/pawl/*.h)
foreach(header IN LISTS headers)
  configure_file(${PROJECT_SOURCE_DIR}/${header} ${folder}/${header} COPYONLY)
endforeach()

# Every library of ours that the runtime needs, directly or not.
set(waiting pawl_runtime)
set(objects)
while(NOT "${waiting}" STREQUAL "")
  list(POP_FRONT waiting library)
  if(TARGET ${library} AND NOT library MATCHES ::)
    list(APPEND objects $<TARGET_OBJECTS:${library}>)
    get_target_property(needs ${library} LINK_LIBRARIES)
    list(APPEND waiting ${needs})
  endif()
endwhile()
list(REMOVE_DUPLICATES objects)
list(TRANSFORM objects REPLACE ".+" "$<FILTER:\\0,EXCLUDE,/(watch.c|(film|mcp|testing)/[^/]*$)>")
add_library(pawl_runtime_whole STATIC EXCLUDE_FROM_ALL no_watch.c ${objects})
target_link_libraries(pawl_runtime_whole PRIVATE pawl_runtime)
set_target_properties(pawl_runtime_whole PROPERTIES
  OUTPUT_NAME pawl ARCHIVE_OUTPUT_DIRECTORY ${folder})

# runtime_object(NAME SOURCE): compiles it to NAME.o in the runtime's folder.
function(runtime_object name source)
  add_library(pawl_runtime_${name} OBJECT EXCLUDE_FROM_ALL ${source})
  target_link_libraries(pawl_runtime_${name} PRIVATE pawl_runtime)
  add_custom_command(OUTPUT ${folder}/${name}.o
    DEPENDS pawl_runtime_${name} $<TARGET_OBJECTS:pawl_runtime_${name}>
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:pawl_runtime_${name}> ${folder}/${name}.o)
endfunction()

# runtime_program(NAME objects...): links it by the words of link.txt.
function(runtime_program name)
  set(objects ${ARGN})
  list(TRANSFORM objects REPLACE ".+" "${folder}/\\0.o")
  string(REPLACE @GAME@ "${objects}" command "${words}")
  string(REPLACE @RUNTIME@ ${folder} command "${command}")
  list(POP_FRONT command)
  add_custom_command(OUTPUT ${folder}/${name}
    DEPENDS pawl_runtime_whole ${folder}/main.o ${objects} ${folder}/link.txt
    COMMAND ${CMAKE_C_COMPILER} ${command} -o ${folder}/${name}.linked
    COMMAND ${CMAKE_COMMAND} -E rename ${folder}/${name}.linked ${folder}/${name} VERBATIM)
  set(programs ${programs} ${folder}/${name} PARENT_SCOPE)
endfunction()

runtime_object(main ${main})
runtime_object(no_bridge no_bridge.c)
if(PAWL_TARGET STREQUAL web)
  # -w, because each file would warn of the tables that it does not name.
  foreach(module script assets sim)
    target_compile_options(pawl_${module} PRIVATE
      -w -DPAWL_WEAKEN_TABLES -include ${CMAKE_CURRENT_SOURCE_DIR}/web/without.h)
  endforeach()
  runtime_object(movie web/movie.c)
  runtime_object(without web/without.c)
  set(programs ${folder}/movie.o)
  runtime_program(game no_bridge without)
else()
  runtime_program(game no_bridge)
endif()
if(PAWL_TARGET MATCHES "desktop|windows")
  runtime_program(game-bridge)
endif()
add_custom_target(runtime ALL DEPENDS ${programs})
if(TARGET android_stubs)
  add_dependencies(pawl_runtime_whole android_stubs)
endif()
