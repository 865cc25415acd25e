cc_test(faults SOURCES evening.c faults.c USES app LABELS slow)
target_link_options(test_faults PRIVATE LINKER:--wrap=write,--wrap=fsync,--wrap=rename)
if(IS_DIRECTORY /dev/shm) # it replaces files by the ten thousand
  set_tests_properties(faults PROPERTIES ENVIRONMENT TMPDIR=/dev/shm)
endif()

foreach(name kills surroundings)
  cc_test(${name} SOURCES evening.c USES app LABELS slow)
  add_dependencies(test_${name} chinese-checkers)
endforeach()
