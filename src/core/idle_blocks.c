#include "core/idle_blocks.h"

#include <string.h>

void adj_put_idle(adj_idle_blocks *idle, void *memory, size_t size) {
    idle->blocks[idle->count].memory = memory;
    idle->blocks[idle->count++].size = size;
    idle->bytes += size;
}

static void *take(adj_idle_blocks *idle, size_t index) {
    void *memory = idle->blocks[index].memory;
    idle->bytes -= idle->blocks[index].size;
    idle->count--;
    memmove(idle->blocks + index, idle->blocks + index + 1,
            (idle->count - index) * sizeof *idle->blocks);
    return memory;
}

void *adj_take_idle(adj_idle_blocks *idle, size_t size) {
    for (size_t i = idle->count; i-- > 0;)
        if (idle->blocks[i].size == size) return take(idle, i);
    return nullptr;
}

void *adj_take_oldest(adj_idle_blocks *idle) { return take(idle, 0); }
