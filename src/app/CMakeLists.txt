cc_layer(app
  SOURCES app.c computer.c hints.c ledger.c match.c notices.c pace.c picker.c saving.c
    storage_words.c table.c takeover.c worker.c
    balance.c finishing.c loading.c people.c person.c rivalries.c seating.c sharing.c
    exercise.c lesson_run.c past_games.c puzzle_run.c retry.c review.c solitaire.c study.c
    company.c following.c own_table.c replacing.c tickets.c visit.c visit_words.c
  USES ai coach host rating store words platform)
