add_library(sitting STATIC sitting.c)
target_link_libraries(sitting PUBLIC test_support ui)
add_dependencies(sitting chinese-checkers)

cc_test(whole_games USES sitting LABELS slow)
cc_test(real_review USES sitting LABELS slow)
cc_test(real_company USES sitting LABELS slow)
cc_test(real_window USES sitting LABELS slow)
cc_test(real_keyboard USES sitting LABELS slow)
cc_test(real_files USES sitting LABELS slow)
target_compile_definitions(test_real_files PRIVATE
  DESKTOP_ENTRY="${PROJECT_SOURCE_DIR}/assets/packaging/chinese-checkers.desktop")
