// Blocks of memory that last until the last of their holders lets go. For one thread only.
#pragma once

#include <stddef.h>

// The caller is the first holder.
void *shared_zeroed(size_t size) __attribute__((returns_nonnull));
void shared_hold(void *block);
// Takes NULL too.
void shared_release(void *block);
