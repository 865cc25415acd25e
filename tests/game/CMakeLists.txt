cc_test(vectors USES cjson)
