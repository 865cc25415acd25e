cc_layer(app
  SOURCES app.c ledger.c match.c notices.c picker.c rulebook.c table.c wording.c worker.c
  USES ai store platform)
