/* Large freed blocks of host memory, kept because faulting or pinning fresh pages costs more than
 * most kernels do. Their holder decides how many to keep, and frees them. */
#ifndef ADJ_CORE_IDLE_BLOCKS_H
#define ADJ_CORE_IDLE_BLOCKS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { ADJ_MOST_IDLE_BLOCKS = 64 };

typedef struct adj_idle_blocks {
    struct {
        void *memory;
        size_t size;
    } blocks[ADJ_MOST_IDLE_BLOCKS]; /* oldest first */
    size_t count;
    uint64_t bytes;
} adj_idle_blocks;

/* There must be room for it. */
void adj_put_idle(adj_idle_blocks *idle, void *memory, size_t size);

/* A block of just that size, or NULL. */
void *adj_take_idle(adj_idle_blocks *idle, size_t size);

/* There must be one. */
void *adj_take_oldest(adj_idle_blocks *idle);

#ifdef __cplusplus
}
#endif
#endif
