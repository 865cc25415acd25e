cc_layer(ai SOURCES ai.c USES game platform)
