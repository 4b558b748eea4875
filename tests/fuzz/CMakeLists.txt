add_library(pawl_fuzz_targets OBJECT targets.c games.c)
target_link_libraries(pawl_fuzz_targets PUBLIC pawl_rig)
foreach(name file_read file_write file_write_as file_append folder_create offscreen_open)
  target_link_options(pawl_fuzz_targets INTERFACE LINKER:--wrap=${name})
endforeach()

if(NOT APPLE) # whose linker cannot wrap
  add_executable(test_fuzz test_fuzz.c)
  target_link_libraries(test_fuzz PRIVATE pawl_fuzz_targets pawl_harness)
endif()

add_library(pawl_fuzz_entry OBJECT libfuzzer.c)
target_link_libraries(pawl_fuzz_entry PUBLIC pawl_rig)
if(PAWL_FUZZ)
  add_executable(pawl_fuzzer)
  target_link_libraries(pawl_fuzzer PRIVATE pawl_fuzz_entry pawl_fuzz_targets -fsanitize=fuzzer)
endif()
