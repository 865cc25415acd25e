cc_layer(ai
  SOURCES beam.c bench.c budget.c deepening.c duel.c exact.c hashing.c kernels_avx2.c
          kernels_portable.c levels.c manners.c network.c node.c plan.c race.c searcher.c
          transpositions.c
  USES game platform)

foreach(network solitaire duel_long duel_dice table table_long table_dice duel)
  cc_embed(ai network_${network} "${PROJECT_SOURCE_DIR}/assets/networks/${network}.net")
endforeach()
