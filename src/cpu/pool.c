/* The CPU back end's memory: small blocks from malloc, large ones in huge pages and reused. */
#include "core/host_memory.h"
#include "cpu/cpu.h"

#include <stdlib.h>

enum { LARGE = 1 << 20, SIZE_CLASS_BITS = 3 };

/* Large arrays start at different distances into their first page. Otherwise element i of each
 * would share a cache set, and a load from one would wait for a store to another. */
enum { STAGGER = 4096 + 256, STAGGERS = 13 };

/* Rounds up by at most an eighth, so that requests of nearly one size share blocks. */
static size_t size_class(size_t size) {
    size_t step = (size_t)1 << (63 - __builtin_clzll(size) - SIZE_CLASS_BITS);
    return (size + step - 1) & ~(step - 1);
}

static void *allocate_large(adj_context *context, size_t size) {
    adj_cpu_pool *pool = context->state;
    uint64_t in_use = context->usage.bytes + size;
    if (pool->most_in_use < in_use) pool->most_in_use = in_use;
    void *idle = adj_take_idle(&pool->idle, size);
    if (idle) return idle;

    /* Idle blocks may take the process to one and a half times its greatest need, no further. */
    while (pool->idle.count &&
           in_use + pool->idle.bytes > pool->most_in_use + pool->most_in_use / 2)
        free(adj_take_oldest(&pool->idle));
    for (;; free(adj_take_oldest(&pool->idle))) {
        void *memory =
            adj_host_can_give(size) ? adj_host_pages(size + (size_t)STAGGERS * STAGGER) : NULL;
        if (memory || !pool->idle.count) return memory;
    }
}

void *adj_cpu_allocate(adj_scope *scope, size_t size) {
    if (size < LARGE) return adj_host_pages(size);
    adj_cpu_pool *pool = scope->context->state;
    char *block = allocate_large(scope->context, size_class(size));
    return block ? block + pool->given++ % STAGGERS * STAGGER : NULL;
}

void adj_cpu_release(adj_scope *scope, void *memory, size_t size) {
    adj_cpu_pool *pool = scope->context->state;
    if (size < LARGE) {
        free(memory);
        return;
    }
    if (pool->idle.count == ADJ_MOST_IDLE_BLOCKS) free(adj_take_oldest(&pool->idle));
    adj_put_idle(&pool->idle, (char *)memory - (uintptr_t)memory % ADJ_HUGE_PAGE, size_class(size));
}

void adj_cpu_trim(adj_scope *scope) {
    adj_cpu_pool *pool = scope->context->state;
    while (pool->idle.count) free(adj_take_oldest(&pool->idle));
    pool->most_in_use = 0;
}

uint64_t adj_cpu_room(adj_scope *scope, uint64_t enough) {
    uint64_t pooled = ((const adj_cpu_pool *)scope->context->state)->idle.bytes;
    return pooled < enough ? pooled + adj_host_room() : pooled;
}
