// What the machine knows: the time, its cores and a source of fresh seeds.
#pragma once

#include <stdint.h>

// A steady clock from an arbitrary zero, for measuring and pacing.
int64_t system_microseconds(void);
// Milliseconds since 1970, for dates.
int64_t system_date_ms(void);
int system_core_count(void);
// Different at every call and in every run.
uint64_t system_fresh_seed(void);
