# Puts cgltf.h in PAWL_CGLTF_DIR. Debian 12 has no package of it, but the source of meshoptimizer
# 0.18 holds a copy. In order, this tries: the download cache, apt, an installed cgltf.h, and
# meshoptimizer's own repository. Whatever is downloaded must match the checksum.
set(PAWL_CGLTF_DIR "" CACHE PATH "A folder with cgltf.h, 1.12 or newer; fetched if empty")
set(PAWL_CGLTF_URL "https://raw.githubusercontent.com/zeux/meshoptimizer/v0.18/extern/cgltf.h"
  CACHE STRING "Where to download cgltf.h if this system cannot supply it")
set(cgltf_sha256 21e122de99e30ae05ab9321b44a67905133639f6a5427c0bdd86775f2dd8da79)

if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(download_cache $ENV{XDG_CACHE_HOME}/pawl)
elseif(NOT "$ENV{HOME}" STREQUAL "")
  set(download_cache $ENV{HOME}/.cache/pawl)
else()
  set(download_cache ${CMAKE_BINARY_DIR}/downloads)
endif()
set(PAWL_DOWNLOAD_CACHE ${download_cache} CACHE PATH "Downloads that all build folders share")

# Copies `candidate` to `header` if it has the pinned checksum.
function(cgltf_accept candidate header)
  if(EXISTS ${candidate})
    file(SHA256 ${candidate} sum)
    if(sum STREQUAL cgltf_sha256)
      configure_file(${candidate} ${header} COPYONLY)
    endif()
  endif()
endfunction()

# Runs `apt-get source` on a private copy of this machine's sources, turned into deb-src lines. It
# needs no root and changes nothing outside `work`.
function(cgltf_from_apt work header)
  find_program(PAWL_APT_GET apt-get)
  if(NOT PAWL_APT_GET)
    return()
  endif()
  execute_process(COMMAND ${PAWL_APT_GET} indextargets --no-release-info
      --format "deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)" "Created-By: Packages"
    OUTPUT_VARIABLE sources ERROR_QUIET)
  string(REPLACE "\n" ";" sources "${sources}")
  list(FILTER sources INCLUDE REGEX "/(debian|ubuntu|ubuntu-ports)/? [a-z]+ (main|universe)$")
  list(REMOVE_DUPLICATES sources)
  list(JOIN sources "\n" sources)
  file(MAKE_DIRECTORY ${work}/lists/partial ${work}/parts ${work}/cache)
  file(WRITE ${work}/sources.list "${sources}\n")
  set(apt ${PAWL_APT_GET} -qq -o Dir::Etc::SourceList=${work}/sources.list
    -o Dir::Etc::SourceParts=${work}/parts -o Dir::State::Lists=${work}/lists
    -o Dir::Cache=${work}/cache)
  execute_process(COMMAND ${apt} update TIMEOUT 180 OUTPUT_QUIET ERROR_QUIET)
  execute_process(COMMAND ${apt} source --download-only meshoptimizer
    WORKING_DIRECTORY ${work} TIMEOUT 180 OUTPUT_QUIET ERROR_QUIET)
  file(GLOB archives ${work}/meshoptimizer_0.18*.orig.tar.*z)
  foreach(archive IN LISTS archives)
    file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${work} PATTERNS "*/extern/cgltf.h")
    cgltf_accept(${work}/meshoptimizer-0.18/extern/cgltf.h ${header})
  endforeach()
endfunction()

function(cgltf_fetch folder)
  set(header ${folder}/cgltf.h)
  set(cached ${PAWL_DOWNLOAD_CACHE}/cgltf-${cgltf_sha256}.h)
  cgltf_accept(${cached} ${header})
  if(EXISTS ${header})
    return()
  endif()

  message(STATUS "Fetching cgltf")
  set(work ${folder}/work)
  cgltf_from_apt(${work} ${header})
  if(NOT EXISTS ${header})
    find_file(PAWL_INSTALLED_CGLTF cgltf.h PATH_SUFFIXES cgltf)
    if(PAWL_INSTALLED_CGLTF)
      configure_file(${PAWL_INSTALLED_CGLTF} ${header} COPYONLY)
    else()
      file(DOWNLOAD ${PAWL_CGLTF_URL} ${work}/cgltf.h TIMEOUT 60 STATUS ignored)
      cgltf_accept(${work}/cgltf.h ${header})
    endif()
  endif()
  file(REMOVE_RECURSE ${work})
  if(NOT EXISTS ${header})
    message(FATAL_ERROR "cgltf.h could not be fetched. Install it (libcgltf-dev), or download it "
      "and configure with -DPAWL_CGLTF_DIR=<its folder>.")
  endif()
  # A cache that cannot be written costs only another download.
  execute_process(COMMAND ${CMAKE_COMMAND} -E copy ${header} ${cached} ERROR_QUIET)
endfunction()

if(NOT PAWL_CGLTF_DIR)
  set(PAWL_CGLTF_DIR ${CMAKE_BINARY_DIR}/third_party/cgltf)
  cgltf_fetch(${PAWL_CGLTF_DIR})
endif()
