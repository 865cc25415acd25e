cc_layer(app
  SOURCES app.c ledger.c match.c notices.c picker.c worker.c
  USES ai store platform)
