// A yardstick for two players: alpha-beta that knows nothing but how many steps each army has left.
#pragma once

#include "ai/ai.h"

Move distance_search(const Position *position, const SearchLimits *limits);
