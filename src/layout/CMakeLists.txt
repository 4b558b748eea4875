include(${PROJECT_SOURCE_DIR}/cmake/ThirdParty.cmake)
pawl_header_library(stb_truetype stb_truetype.h "" STB_TRUETYPE_IMPLEMENTATION)

pawl_module(layout pawl_assets stb_truetype)

# The built-in font comes from the system's package of Inter.
find_file(PAWL_FONT NAMES Inter-Medium.otf Inter-Medium.ttf
  PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
  PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts NO_CMAKE_FIND_ROOT_PATH)
if(NOT PAWL_FONT)
  message(FATAL_ERROR "The font Inter Medium is missing. Install fonts-inter, or configure with "
    "-DPAWL_FONT=<its file>.")
endif()
configure_file(${PAWL_FONT} fonts/built_in.font COPYONLY)
pawl_embed(pawl_layout layout_fonts ${CMAKE_CURRENT_BINARY_DIR}/fonts *.font)
