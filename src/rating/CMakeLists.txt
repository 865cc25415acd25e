cc_layer(rating SOURCES evidence.c head_start.c rating.c USES store m)
