cc_test(invitation USES net)
cc_test(sockets USES net LABELS threads)
