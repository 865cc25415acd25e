cc_layer(app
  SOURCES app.c ledger.c match.c notices.c picker.c rulebook.c table.c wording.c worker.c
    exercise.c lesson_run.c past_games.c puzzle_run.c retry.c review.c solitaire.c
  USES ai coach store platform)
