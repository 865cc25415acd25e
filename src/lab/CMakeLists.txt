cc_layer(lab
  SOURCES arguments.c batch.c ccp_client.c contestant.c distance_search.c evenness.c gradient.c
          ladder_fit.c learner.c lookahead.c model.c pairing.c process.c recipe.c score.c
          selfplay.c tournament.c trainer.c
  USES ai rating words m)
# Fused multiply-adds would make the weights depend on the processor; errno would keep square roots
# out of vectors.
target_compile_options(lab PRIVATE -ffp-contract=off -fno-math-errno)

cc_program(chinese-checkers-lab SOURCES main.c USES lab)
