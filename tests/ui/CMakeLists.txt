add_library(rig STATIC rig.c)
target_link_libraries(rig PUBLIC test_support ui)

cc_test(moving USES rig)

add_library(learner STATIC learner.c)
target_link_libraries(learner PUBLIC rig)

cc_test(reviewing USES learner LABELS threads)
cc_test(past_games USES learner)
cc_test(learning USES learner LABELS slow)

add_executable(bench_learning EXCLUDE_FROM_ALL bench_learning.c)
target_link_libraries(bench_learning PRIVATE learner coach_support)
cc_test(computer USES rig LABELS threads)
cc_test(counting USES rig)
cc_test(table USES rig)
cc_test(every_table USES learner LABELS slow)
cc_test(way_in USES learner)
cc_test(people USES learner)
cc_test(together USES rig headless)
cc_test(unsaved USES rig)
cc_test(screens USES rig LABELS slow)
cc_test(monkey USES rig headless)
cc_test(painting USES rig)
cc_test(arguments USES ui)
cc_test(speaker USES ui)
cc_test(glyphs USES ui)
cc_test(keyboard USES ui)
cc_test(typing USES rig)

foreach(tool bench_household bench_window make_screenshots)
  add_executable(${tool} ${tool}.c)
  target_link_libraries(${tool} PRIVATE rig)
endforeach()

set(catalogues "${CMAKE_CURRENT_BINARY_DIR}/catalogues")
set(capitals "${catalogues}/capitals/LC_MESSAGES/chinese-checkers.mo")
add_custom_command(OUTPUT "${capitals}"
  COMMAND "${CMAKE_COMMAND}" "-DMESSAGES=${CC_MESSAGES}" "-DCATALOGUE=${capitals}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/MakeCapitals.cmake"
  DEPENDS messages "${CC_MESSAGES}" MakeCapitals.cmake)
cc_test(language SOURCES "${capitals}" USES learner LABELS slow)
target_compile_definitions(test_language PRIVATE CATALOGUES="${catalogues}")
