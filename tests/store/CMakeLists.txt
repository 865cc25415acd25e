foreach(name record record_reading stats kept_files storage archive)
  cc_test(${name} USES store)
endforeach()
