cc_test(protocol USES engine LABELS threads)
cc_test(engine_vectors USES cjson)
cc_test(engine_arguments)
# The sanitizers' own memory would not fit under the cap.
cc_test(engine_limits USES store LABELS slow)
foreach(name protocol engine_vectors engine_arguments engine_limits)
  add_dependencies(test_${name} chinese-checkers-engine)
endforeach()

add_executable(bench_punctuality bench_punctuality.c)
target_link_libraries(bench_punctuality PRIVATE test_support)
add_dependencies(bench_punctuality chinese-checkers-engine)
