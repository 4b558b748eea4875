include(${PROJECT_SOURCE_DIR}/cmake/Fetch.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/ThirdParty.cmake)

pawl_fetch_header(cgltf PACKAGE meshoptimizer PATH extern/cgltf.h
  URL https://raw.githubusercontent.com/zeux/meshoptimizer/v0.18
  SHA256 21e122de99e30ae05ab9321b44a67905133639f6a5427c0bdd86775f2dd8da79)
set(sdl_mixer_url https://raw.githubusercontent.com/libsdl-org/SDL_mixer/release-2.6.2)
pawl_fetch_header(dr_flac PACKAGE libsdl2-mixer PATH src/codecs/dr_libs/dr_flac.h
  URL ${sdl_mixer_url} SHA256 78318d26d7036258c7278c2fa0730bba3f4019328a699b8428cf507e1b320086)
pawl_fetch_header(dr_mp3 PACKAGE libsdl2-mixer PATH src/codecs/dr_libs/dr_mp3.h
  URL ${sdl_mixer_url} SHA256 44cf9ad1fefac0bb52dec903ae741b85fc52e2e7e8cb1653cb57792ced649ba0)
include(${PROJECT_SOURCE_DIR}/cmake/Packing.cmake)
pawl_fetch_done()

pawl_header_library(dr_flac dr_flac.h ${PAWL_DR_FLAC_DIR} DR_FLAC_IMPLEMENTATION DR_FLAC_NO_STDIO)
pawl_header_library(dr_mp3 dr_mp3.h ${PAWL_DR_MP3_DIR} DR_MP3_IMPLEMENTATION DR_MP3_NO_STDIO)
pawl_header_library(stb_vorbis stb_vorbis.h "" STB_VORBIS_NO_STDIO STB_VORBIS_NO_PUSHDATA_API)
pawl_header_library(cgltf cgltf.h ${PAWL_CGLTF_DIR} CGLTF_IMPLEMENTATION)
pawl_header_library(stb_image stb_image.h ""
  STB_IMAGE_IMPLEMENTATION STBI_NO_STDIO STBI_ONLY_HDR STBI_ONLY_PNG STBI_ONLY_JPEG)
pawl_header_library(xxhash xxhash.h "" XXH_IMPLEMENTATION XXH_STATIC_LINKING_ONLY)

pawl_module(assets pawl_scene cgltf dr_flac dr_mp3 stb_vorbis stb_image xxhash lz4 sodium)
