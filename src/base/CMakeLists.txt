cc_layer(base SOURCES error.c memory.c shared.c text.c)
