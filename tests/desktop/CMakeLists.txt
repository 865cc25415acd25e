add_library(desktop STATIC desktop.c)
target_link_libraries(desktop PUBLIC test_support ui)
add_dependencies(desktop chinese-checkers)

cc_test(whole_games USES desktop LABELS slow)
