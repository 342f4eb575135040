/* The CPU back end: its device memory is the host's, and every call is done when it returns. */
#include "core/transfer.h"
#include "cpu/cpu.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* One huge page, so that no two threads fault in the same one. */
enum { PIECE_BYTES = 2 << 20 };

typedef struct pieces {
    char *memory;
    uint64_t size;
    adj_piece_job *job;
    void *state;
} pieces;

static void run_piece(void *state, uint64_t index, int thread) {
    (void)thread;
    const pieces *all = state;
    uint64_t offset = index * PIECE_BYTES, left = all->size - offset;
    all->job(all->state, all->memory + offset, offset, left < PIECE_BYTES ? left : PIECE_BYTES);
}

static void for_pieces(adj_scope *scope, const void *memory, uint64_t size, adj_piece_job *job,
                       void *state) {
    adj_parallel_stretches(scope->context->threads, (size + PIECE_BYTES - 1) / PIECE_BYTES,
                           run_piece, &(pieces){(char *)memory, size, job, state});
}

static void upload(adj_scope *scope, void *to, uint64_t size, adj_piece_job *fill, void *state,
                   bool beside) {
    (void)beside;
    for_pieces(scope, to, size, fill, state);
}

static void copy(adj_scope *scope, void *to, const void *from, uint64_t size) {
    adj_upload(scope, to, from, size);
}

static void set_piece(void *byte, void *piece, uint64_t offset, size_t size) {
    (void)offset;
    memset(piece, *(int *)byte, size);
}

static void set(adj_scope *scope, void *to, int byte, uint64_t size) {
    for_pieces(scope, to, size, set_piece, &byte);
}

static adj_place locate(adj_scope *scope, const void *pointer) {
    (void)scope, (void)pointer;
    return ADJ_ON_BOTH;
}

static void close_pool(adj_scope *scope) {
    adj_cpu_trim(scope);
    free(scope->context->state);
}

static const adj_backend backend = {
    .close = close_pool,
    .allocate = adj_cpu_allocate,
    .release = adj_cpu_release,
    .allocate_mapped = adj_cpu_allocate,
    .release_mapped = adj_cpu_release,
    .trim = adj_cpu_trim,
    .room = adj_cpu_room,
    .locate = locate,
    .upload = upload,
    .download = for_pieces,
    .copy = copy,
    .set = set,
    .scan = adj_cpu_scan,
    .sort = adj_cpu_sort,
    .matmul = adj_cpu_matmul,
    .launch = adj_cpu_launch,
};

void adj_cpu_open(adj_scope *scope) {
    adj_context *context = scope->context;
    context->state = calloc(1, sizeof(adj_cpu_pool));
    if (!context->state) adj_fail(scope, ADJ_ERROR_MEMORY, "out of host memory for a context");
    context->backend = &backend;
    context->cached_vertices = 1 << 21;
    context->mailbox = context->plain_mailbox;
    context->device = (adj_device_info){.memory_bytes = (uint64_t)sysconf(_SC_PHYS_PAGES) *
                                                        (uint64_t)sysconf(_SC_PAGESIZE)};
    (void)snprintf(context->device.name, sizeof context->device.name, "CPU (%d thread%s)",
                   context->threads, context->threads == 1 ? "" : "s");
}
