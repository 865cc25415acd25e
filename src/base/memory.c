#include "base/memory.h"

#include "base/util.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

void *memory_checked(void *block) {
    if (!block) {
        fputs("chinese-checkers: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *memory_zeroed(size_t count, size_t size) {
    return memory_checked(calloc(count ? count : 1, size));
}

void *memory_resize(void *block, size_t count, size_t size) {
    return memory_checked(count <= SIZE_MAX / size ? realloc(block, (count ? count : 1) * size)
                                                   : NULL);
}

void *memory_reserve(void *block, int *capacity, int needed, size_t size) {
    if (needed <= *capacity) {
        return block;
    }
    *capacity = max_int(needed, max_int(16, *capacity * 2));
    return memory_resize(block, (size_t)*capacity, size);
}
