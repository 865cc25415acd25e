cc_test(host USES host)
cc_test(server_arguments USES host)
add_dependencies(test_server_arguments chinese-checkers-server)
