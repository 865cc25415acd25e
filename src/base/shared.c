#include "base/shared.h"

#include "base/memory.h"

#include <stdlib.h>

// Comes just before the block.
typedef struct {
    _Alignas(max_align_t) size_t holders;
} Header;

static Header *header_of(void *block) {
    return (Header *)block - 1;
}

void *shared_zeroed(size_t size) {
    Header *header = memory_zeroed(1, sizeof *header + size);
    header->holders = 1;
    return header + 1;
}

void shared_hold(void *block) {
    header_of(block)->holders++;
}

void shared_release(void *block) {
    if (block && --header_of(block)->holders == 0) {
        free(header_of(block));
    }
}
