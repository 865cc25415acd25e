add_library(rig STATIC rig.c)
target_link_libraries(rig PUBLIC test_support ui)

cc_test(moving USES rig)
