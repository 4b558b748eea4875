include(${PROJECT_SOURCE_DIR}/cmake/ThirdParty.cmake)
pawl_header_library(stb_image_write stb_image_write.h ""
  STB_IMAGE_WRITE_IMPLEMENTATION STBI_WRITE_NO_STDIO)

pawl_module(render pawl_assets pawl_layout pawl_paint stb_image_write)
pawl_embed(pawl_render render_shaders ${CMAKE_CURRENT_SOURCE_DIR}/shaders *.glsl)
