# What is installed beside the program, and the Debian package: `./dev package` makes it.
include(GNUInstallDirs)

set(completions bash-completion/completions/pawl zsh/vendor-completions/_pawl
  fish/vendor_completions.d/pawl.fish)
set(written "")
foreach(file IN LISTS completions)
  string(REGEX MATCH "^[a-z]+" shell ${file})
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET file FILENAME name)
  add_custom_command(OUTPUT ${shell}.completion DEPENDS pawl
    COMMAND pawl completions ${shell} > ${shell}.completion)
  list(APPEND written ${shell}.completion)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${shell}.completion RENAME ${name}
    DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder} OPTIONAL)
endforeach()
add_custom_target(completions ALL DEPENDS ${written})

install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/pawl TYPE INCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC)
install(FILES Caddyfile TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Pawl authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2D and 3D game engine whose games are written in Go")
set(CPACK_PACKAGE_DESCRIPTION
  "Every game can be reloaded, rewound, replayed bit for bit and tested without a window.")
set(CPACK_STRIP_FILES bin/pawl)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while the program runs, so no scan of it finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsdl2-2.0-0, libegl1, libgles2, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc, git, rsync")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg")
set(CPACK_OUTPUT_CONFIG_FILE ${CMAKE_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
