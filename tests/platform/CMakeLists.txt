cc_test(files USES platform)
cc_test(encoding USES platform)
