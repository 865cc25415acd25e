cc_layer(platform SOURCES encoding.c file.c folder.c process.c system.c USES base Threads::Threads)
