cc_layer(host
  SOURCES answers.c crew.c host.c hosting.c json_values.c news.c protocol.c request.c room.c
          shared_table.c shelf.c state.c table_file.c thought.c visitor.c
  USES ai net store PkgConfig::glib)
