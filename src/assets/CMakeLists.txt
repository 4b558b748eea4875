include(${PROJECT_SOURCE_DIR}/cmake/Cgltf.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/ThirdParty.cmake)
pawl_header_library(cgltf cgltf.h ${PAWL_CGLTF_DIR} CGLTF_IMPLEMENTATION)
pawl_header_library(stb_image stb_image.h ""
  STB_IMAGE_IMPLEMENTATION STBI_NO_STDIO STBI_ONLY_HDR STBI_ONLY_PNG STBI_ONLY_JPEG)
pawl_header_library(xxhash xxhash.h "" XXH_IMPLEMENTATION XXH_STATIC_LINKING_ONLY)

pawl_module(assets pawl_scene cgltf stb_image xxhash)
