cc_layer(ai
  SOURCES alphabeta.c beam.c bench.c budget.c claim.c contact.c deepening.c exact.c features.c
          forecast.c hashing.c kernels_avx2.c kernels_portable.c ladder.c network.c node.c policy.c
          race.c root_filter.c scenario.c searcher.c stakes.c strengths.c tt.c
  USES game platform m)

file(GLOB networks CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/networks/*.net")
foreach(network IN LISTS networks)
  cmake_path(GET network STEM name)
  cc_embed(ai network_file_${name} "${network}")
endforeach()
