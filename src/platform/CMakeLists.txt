cc_layer(platform SOURCES system.c USES base Threads::Threads)
