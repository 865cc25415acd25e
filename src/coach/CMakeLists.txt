cc_layer(coach
  SOURCES analysis.c facts.c judgement.c lessons.c merit.c outlook.c phrases.c puzzle.c reason.c
  USES game ai words)
