cc_test(vectors USES cjson)
cc_test(movegen SOURCES reference.c)
cc_test(referee)
cc_test(notation)
