cc_program(chinese-checkers-server SOURCES main.c USES host)
