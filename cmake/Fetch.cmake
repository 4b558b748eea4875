# Fetches libraries of one header that Debian 12 has no package of, but that the source of another
# package holds.
include_guard(GLOBAL)

if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(download_cache $ENV{XDG_CACHE_HOME}/pawl)
elseif(NOT "$ENV{HOME}" STREQUAL "")
  set(download_cache $ENV{HOME}/.cache/pawl)
else()
  set(download_cache ${CMAKE_BINARY_DIR}/downloads)
endif()
set(PAWL_DOWNLOAD_CACHE ${download_cache} CACHE PATH "Downloads that all build folders share")

# Copies `candidate` to `header` if it has the checksum.
function(fetch_accept candidate sha256 header)
  if(EXISTS ${candidate})
    file(SHA256 ${candidate} sum)
    if(sum STREQUAL sha256)
      configure_file(${candidate} ${header} COPYONLY)
    endif()
  endif()
endfunction()

# Runs `apt-get source` on a private copy of this machine's sources, turned into deb-src lines. It
# needs no root and changes nothing outside `work`.
function(fetch_apt_source package work)
  find_program(PAWL_APT_GET apt-get)
  if(NOT PAWL_APT_GET OR EXISTS ${work}/${package})
    return()
  endif()
  set(apt ${PAWL_APT_GET} -qq -o Dir::Etc::SourceList=${work}/sources.list
    -o Dir::Etc::SourceParts=${work}/parts -o Dir::State::Lists=${work}/lists
    -o Dir::Cache=${work}/cache)
  if(NOT EXISTS ${work}/sources.list)
    execute_process(COMMAND ${PAWL_APT_GET} indextargets --no-release-info
        --format "deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)" "Created-By: Packages"
      OUTPUT_VARIABLE sources ERROR_QUIET)
    string(REPLACE "\n" ";" sources "${sources}")
    list(FILTER sources INCLUDE REGEX "/(debian|ubuntu|ubuntu-ports)/? [a-z]+ (main|universe)$")
    list(REMOVE_DUPLICATES sources)
    list(JOIN sources "\n" sources)
    file(MAKE_DIRECTORY ${work}/lists/partial ${work}/parts ${work}/cache)
    file(WRITE ${work}/sources.list "${sources}\n")
    execute_process(COMMAND ${apt} update TIMEOUT 180 OUTPUT_QUIET ERROR_QUIET)
  endif()
  file(MAKE_DIRECTORY ${work}/${package})
  execute_process(COMMAND ${apt} source --download-only ${package}
    WORKING_DIRECTORY ${work}/${package} TIMEOUT 180 OUTPUT_QUIET ERROR_QUIET)
  file(GLOB archives ${work}/${package}/*.orig.tar.*z)
  foreach(archive IN LISTS archives)
    file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${work}/${package})
  endforeach()
endfunction()

# Removes what fetching left behind. Call it after the last pawl_fetch_header.
function(pawl_fetch_done)
  file(REMOVE_RECURSE ${CMAKE_BINARY_DIR}/third_party/fetching)
endfunction()

# pawl_fetch_header(NAME SHA256 sum PACKAGE source-package PATH within-it URL of-its-root): sets
# PAWL_<NAME>_DIR to a folder with NAME.h, unless the user has. In order, this tries: the download
# cache, apt, an installed copy, and the URL. Whatever is downloaded must match the checksum.
function(pawl_fetch_header name)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "SHA256;PACKAGE;PATH;URL" "")
  string(TOUPPER PAWL_${name} prefix)
  set(${prefix}_DIR "" CACHE PATH "A folder with ${name}.h; fetched if empty")
  set(${prefix}_URL ${the_URL}/${the_PATH}
    CACHE STRING "Where to download ${name}.h if this system cannot supply it")
  if(${prefix}_DIR)
    return()
  endif()
  set(${prefix}_DIR ${CMAKE_BINARY_DIR}/third_party/${name} PARENT_SCOPE)
  set(header ${CMAKE_BINARY_DIR}/third_party/${name}/${name}.h)
  set(cached ${PAWL_DOWNLOAD_CACHE}/${name}-${the_SHA256}.h)
  fetch_accept(${cached} ${the_SHA256} ${header})
  if(EXISTS ${header})
    return()
  endif()

  message(STATUS "Fetching ${name}")
  set(work ${CMAKE_BINARY_DIR}/third_party/fetching)
  fetch_apt_source(${the_PACKAGE} ${work})
  file(GLOB candidates ${work}/${the_PACKAGE}/*/${the_PATH})
  foreach(candidate IN LISTS candidates)
    fetch_accept(${candidate} ${the_SHA256} ${header})
  endforeach()
  if(NOT EXISTS ${header})
    find_file(${prefix}_INSTALLED ${name}.h PATH_SUFFIXES ${name} dr_libs)
    if(${prefix}_INSTALLED)
      configure_file(${${prefix}_INSTALLED} ${header} COPYONLY)
    else()
      file(DOWNLOAD ${${prefix}_URL} ${work}/${name}.h TIMEOUT 60 STATUS ignored)
      fetch_accept(${work}/${name}.h ${the_SHA256} ${header})
    endif()
  endif()
  if(NOT EXISTS ${header})
    pawl_fetch_done()
    message(FATAL_ERROR "${name}.h could not be fetched. Install it, or download it and configure "
      "with -D${prefix}_DIR=<its folder>.")
  endif()
  # A cache that cannot be written costs only another download.
  execute_process(COMMAND ${CMAKE_COMMAND} -E copy ${header} ${cached} ERROR_QUIET)
endfunction()
