cc_layer(base SOURCES error.c memory.c text.c)
