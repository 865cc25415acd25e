# cc_embed(<target> <symbol> <file>) compiles a file into a target, as
#   const unsigned char <symbol>[];  aligned to 64 bytes, with a zero byte after its end
#   const size_t <symbol>_size;
# This file is also the script that writes that source at build time.

if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${INPUT}" bytes HEX)
  file(SIZE "${INPUT}" size)
  string(REPEAT "." 64 line)
  string(REGEX REPLACE "(${line})" "\\1\"\n\"" bytes "${bytes}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" bytes "${bytes}")
  file(WRITE "${OUTPUT}" "#include <stddef.h>\n"
    "_Alignas(64) const unsigned char ${SYMBOL}[] =\n\"${bytes}\";\n"
    "const size_t ${SYMBOL}_size = ${size};\n")
  return()
endif()

function(cc_embed target symbol file)
  set(source "${PROJECT_BINARY_DIR}/embedded/${symbol}.c")
  add_custom_command(OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DOUTPUT=${source}" "-DSYMBOL=${symbol}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS "${file}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    COMMENT "Embedding ${symbol}" VERBATIM)
  # One long string compiles many times faster than a list of numbers.
  set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  target_sources(${target} PRIVATE "${source}")
endfunction()
