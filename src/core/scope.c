/* The one place where memory is allocated, counted against the budget, and freed. */
#include "core/context.h"
#include "core/host_memory.h"
#include "core/ranges.h"

#include <inttypes.h>
#include <stdlib.h>

typedef enum memory_kind { HOST, DEVICE, MAPPED } memory_kind;

typedef struct adj_block {
    struct adj_block *next;
    void *memory;
    size_t size;
    memory_kind kind;
} adj_block;

static void lock(const adj_context *context) {
    pthread_mutex_lock((pthread_mutex_t *)&context->lock);
}

static void unlock(const adj_context *context) {
    pthread_mutex_unlock((pthread_mutex_t *)&context->lock);
}

adj_scope adj_scope_open_as(const char *call, adj_context *context) {
    adj_scope scope = {.context = context, .named = call && context};
    if (scope.named) adj_range_begin(call);
    if (adj_require(&scope, context, "context") && context->backend->enter)
        context->backend->enter(&scope);
    return scope;
}

void adj_phase(adj_scope *scope, const char *name) {
    if (scope->in_phase) adj_range_end();
    scope->in_phase = name && !scope->status;
    if (scope->in_phase) adj_range_begin(name);
}

static bool is_callers(const adj_context *context, memory_kind kind) {
    return kind == DEVICE && context->allocator.allocate;
}

static void give_back(adj_scope *scope, void *memory, size_t size, memory_kind kind) {
    adj_context *context = scope->context;
    if (is_callers(context, kind))
        context->allocator.release(context->allocator.user, memory, size, context->stream);
    lock(context);
    if (kind == MAPPED)
        context->backend->release_mapped(scope, memory, size);
    else if (!is_callers(context, kind))
        context->backend->release(scope, memory, size);
    *(kind == MAPPED ? &context->usage.host_bytes : &context->usage.bytes) -= size;
    unlock(context);
}

static void free_block(adj_scope *scope, adj_block *block) {
    if (block->kind == HOST)
        free(block->memory);
    else
        give_back(scope, block->memory, block->size, block->kind);
    free(block);
}

static adj_block *unlink_block(adj_block **link) {
    adj_block *block = *link;
    if (block) *link = block->next;
    return block;
}

static void link_block(adj_owner *owner, adj_block *block) {
    block->next = owner->blocks;
    owner->blocks = block;
}

adj_status adj_scope_close(adj_scope *scope) {
    if (!scope->context) return scope->status;
    /* Handles are published by now, so a failure to free cannot be this call's. It can only mean
     * a lost device, which the next call reports. */
    adj_status status = scope->status;
    adj_phase(scope, NULL);
    while (scope->scratch.blocks) free_block(scope, unlink_block(&scope->scratch.blocks));
    if (scope->context->backend->leave) scope->context->backend->leave(scope);
    if (scope->named) adj_range_end();
    return status;
}

static uint64_t left_of_budget(const adj_context *context) {
    if (!context->budget) return UINT64_MAX;
    uint64_t used = adj_context_memory(context).bytes;
    return used < context->budget ? context->budget - used : 0;
}

static bool may_allocate(adj_scope *scope, uint64_t count, size_t size, bool on_device) {
    adj_context *context = scope->context;
    if (size && count > (uint64_t)PTRDIFF_MAX / 2 / size)
        adj_fail(scope, ADJ_ERROR_MEMORY, "no memory can hold %" PRIu64 " items of %zu bytes",
                 count, size);
    else if (context->failing_allocation && !--context->failing_allocation)
        adj_fail(scope, ADJ_ERROR_MEMORY, "injected failure: %" PRIu64 " bytes wanted",
                 count * size);
    else if (on_device && count * size > left_of_budget(context))
        adj_fail(scope, ADJ_ERROR_MEMORY,
                 "over the memory budget: %" PRIu64 " bytes wanted, with %" PRIu64 " of %" PRIu64
                 " in use",
                 count * size, adj_context_memory(context).bytes, context->budget);
    return !scope->status;
}

static void *ask_caller(adj_scope *scope, size_t size) {
    const adj_context *context = scope->context;
    const adj_allocator *allocator = &context->allocator;
    void *memory = allocator->allocate(allocator->user, size, context->stream);
    if (!memory) {
        adj_fail(scope, ADJ_ERROR_MEMORY,
                 "the allocator has no room: %zu bytes wanted, with %" PRIu64
                 " in use by this context",
                 size, adj_context_memory(context).bytes);
    } else if ((uintptr_t)memory % ADJ_ALLOCATOR_ALIGNMENT) {
        adj_fail(scope, ADJ_ERROR_ARGUMENT,
                 "the allocator gave %p, which is not aligned to %d bytes", memory,
                 ADJ_ALLOCATOR_ALIGNMENT);
        allocator->release(allocator->user, memory, size, context->stream);
        return NULL;
    }
    return memory;
}

static void count_in(adj_memory_usage *usage, size_t size, memory_kind kind) {
    if (kind == MAPPED) {
        usage->host_bytes += size;
        return;
    }
    usage->allocations++;
    usage->bytes += size;
    if (usage->peak_bytes < usage->bytes) usage->peak_bytes = usage->bytes;
}

static void *obtain(adj_scope *scope, size_t size, memory_kind kind) {
    if (kind != DEVICE && !adj_host_can_give(size)) return NULL;
    if (kind == HOST) return adj_host_pages(size);
    adj_context *context = scope->context;
    void *memory = is_callers(context, kind) ? ask_caller(scope, size) : NULL;
    lock(context);
    if (kind == MAPPED)
        memory = context->backend->allocate_mapped(scope, size);
    else if (!is_callers(context, kind))
        memory = context->backend->allocate(scope, size);
    if (memory) count_in(&context->usage, size, kind);
    unlock(context);
    return memory;
}

static void *allocate(adj_scope *scope, uint64_t count, size_t size, memory_kind kind) {
    if (!count || !size) count = size = 1;
    if (scope->status || !may_allocate(scope, count, size, kind == DEVICE)) return NULL;
    size *= count;
    adj_block *block = malloc(sizeof *block);
    void *memory = block ? obtain(scope, size, kind) : NULL;
    if (!memory) {
        free(block);
        adj_fail(scope, ADJ_ERROR_MEMORY, "out of host memory: %zu bytes wanted", size);
        return NULL;
    }
    *block = (adj_block){.memory = memory, .size = size, .kind = kind};
    link_block(&scope->scratch, block);
    return memory;
}

void *adj_device_allocate(adj_scope *scope, uint64_t count, size_t size) {
    return allocate(scope, count, size, DEVICE);
}

void *adj_host_allocate(adj_scope *scope, uint64_t count, size_t size) {
    return allocate(scope, count, size, HOST);
}

static uint64_t room_up_to(adj_scope *scope, uint64_t enough) {
    if (scope->status) return 0;
    const adj_context *context = scope->context;
    uint64_t left = left_of_budget(context);
    /* The caller's pool may hold all the memory that the device would call free. */
    if (context->budget && is_callers(context, DEVICE)) return left;
    lock(context);
    uint64_t room = context->backend->room(scope, left < enough ? left : enough);
    unlock(context);
    return left < room ? left : room;
}

uint64_t adj_memory_room(adj_scope *scope) { return room_up_to(scope, UINT64_MAX); }

bool adj_fits(adj_scope *scope, uint64_t bytes) {
    enum { TOO_FEW_TO_ASK = 64 << 20 }; /* asking the system costs more than small work does */
    if (scope->status || bytes > left_of_budget(scope->context)) return false;
    return bytes < TOO_FEW_TO_ASK || bytes <= room_up_to(scope, bytes);
}

uint64_t adj_batch_size(adj_scope *scope, size_t item_bytes) {
    enum { LEAST = 1 << 10, MOST = 1 << 27 };
    uint64_t items = adj_memory_room(scope) / 3 * 2 / item_bytes;
    return items < LEAST ? LEAST : items > MOST ? MOST : items;
}

void *adj_allocate_leaving(adj_scope *scope, uint64_t count, size_t size, uint64_t spare) {
    return allocate(scope, count, size, adj_fits(scope, count * size + spare) ? DEVICE : MAPPED);
}

static adj_block *unlink_scratch(adj_scope *scope, const void *pointer) {
    if (!pointer) return NULL;
    adj_block **link = &scope->scratch.blocks;
    while (*link && (*link)->memory != pointer) link = &(*link)->next;
    return unlink_block(link);
}

void adj_release(adj_scope *scope, const void *pointer) {
    adj_block *block = unlink_scratch(scope, pointer);
    if (block) free_block(scope, block);
}

void adj_keep(adj_scope *scope, adj_owner *owner, const void *pointer) {
    adj_block *block = unlink_scratch(scope, pointer);
    if (block) link_block(owner, block);
}

void adj_take(adj_scope *scope, adj_owner *owner) {
    while (owner->blocks) link_block(&scope->scratch, unlink_block(&owner->blocks));
}

void adj_give_away(adj_scope *scope, const void *pointer) { free(unlink_scratch(scope, pointer)); }

static uint64_t bytes_of(const adj_owner *owner, memory_kind kind) {
    uint64_t bytes = 0;
    for (const adj_block *block = owner->blocks; block; block = block->next)
        if (block->kind == kind) bytes += block->size;
    return bytes;
}

uint64_t adj_owned_bytes(const adj_owner *owner) { return bytes_of(owner, DEVICE); }

uint64_t adj_mapped_bytes(const adj_owner *owner) { return bytes_of(owner, MAPPED); }

adj_memory_usage adj_context_memory(const adj_context *context) {
    if (!context) return (adj_memory_usage){0};
    lock(context);
    adj_memory_usage usage = context->usage;
    unlock(context);
    return usage;
}

void adj_context_reset_peak(adj_context *context) {
    if (!context) return;
    lock(context);
    context->usage.peak_bytes = context->usage.bytes;
    unlock(context);
}

adj_status adj_context_trim(adj_context *context) {
    adj_scope scope = adj_scope_open(context);
    if (scope.status) return adj_scope_close(&scope);
    lock(context);
    context->backend->trim(&scope);
    unlock(context);
    return adj_scope_close(&scope);
}
