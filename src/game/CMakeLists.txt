cc_layer(game
  SOURCES board.c game.c movegen.c notation.c path.c position.c referee.c rules.c seat.c
          terrain.c
  USES base)
