# Runs FUZZER from SEEDS: a short pass that is the same each time, or for CC_FUZZ_SECONDS with a
# corpus that is kept from run to run. Its log, and any input that fails, are left beside it.
if(DEFINED ENV{CC_FUZZ_SECONDS})
  set(corpus "${FUZZER}-corpus")
  set(extent "-max_total_time=$ENV{CC_FUZZ_SECONDS}")
else()
  set(corpus "${FUZZER}-pass")
  set(extent -seed=1 -runs=5000)
  file(REMOVE_RECURSE "${corpus}")
endif()
file(MAKE_DIRECTORY "${corpus}")

execute_process(
  COMMAND "${FUZZER}" ${extent} -max_len=4096 -timeout=30 -print_final_stats=1
          "-dict=${DICTIONARY}" "-artifact_prefix=${FUZZER}-" "${corpus}" "${SEEDS}"
  RESULT_VARIABLE status ERROR_FILE "${FUZZER}.log")
if(NOT status EQUAL 0)
  execute_process(COMMAND tail -n 60 "${FUZZER}.log")
  message(FATAL_ERROR "${FUZZER} failed")
endif()
