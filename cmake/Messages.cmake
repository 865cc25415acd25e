# The target `messages` collects the marked text of src/ into chinese-checkers.pot. It needs gettext,
# which an ordinary build does not.

file(GLOB_RECURSE marked_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.[ch]"
     "${PROJECT_SOURCE_DIR}/src/*.js")
set(CC_MESSAGE_MARKS --from-code=UTF-8 --keyword=_ --keyword=N_ --keyword=C_:1c,2
    --keyword=PLURAL:1,2)
set(CC_MESSAGES "${PROJECT_BINARY_DIR}/chinese-checkers.pot")
add_custom_command(OUTPUT "${CC_MESSAGES}"
  COMMAND xgettext ${CC_MESSAGE_MARKS} --add-comments=TRANSLATORS
    --flag=_:1:pass-c-format --flag=PLURAL:1:pass-c-format --flag=PLURAL:2:pass-c-format
    --flag=say:1:c-format --flag=error_set:2:c-format --flag=labelf:4:c-format
    "--output=${CC_MESSAGES}" ${marked_sources}
  DEPENDS ${marked_sources}
  VERBATIM)
add_custom_target(messages DEPENDS "${CC_MESSAGES}")
