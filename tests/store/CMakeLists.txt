foreach(name record record_reading stats kept_files storage archive)
  cc_test(${name} USES store)
endforeach()

add_executable(bench_files bench_files.c)
target_link_libraries(bench_files PRIVATE test_support store)
