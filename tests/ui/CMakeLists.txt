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
