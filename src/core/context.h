#ifndef ADJ_CORE_CONTEXT_H
#define ADJ_CORE_CONTEXT_H

#include "core/backend.h"

#include <pthread.h>

enum { ADJ_MAILBOX_BYTES = 4096 };

struct adj_context {
    const adj_backend *backend;
    void *state; /* the back end's own */
    void *stream;
    /* Host memory that kernels can write, for a small result that the call waits for. */
    void *mailbox;
    adj_device_info device;
    int threads;
    int shared_bytes; /* the most that a GPU's block can have; 0 on the CPU */
    /* Up to this many, the caches serve a gather sooner than bands do. */
    uint32_t cached_vertices;
    uint64_t references; /* the caller's, and one for each handle; atomic */
    uint64_t budget;
    adj_allocator allocator; /* the caller's, or zeros */
    /* Guards `usage` and the back end's pool, since an exported tensor's deleter may destroy a
     * handle on any thread. Never held around the caller's code. */
    pthread_mutex_t lock;
    adj_memory_usage usage;
    adj_progress_callback *progress;
    void *progress_user;
    uint64_t failing_allocation; /* for tests: the allocation this many from now fails */
    uint64_t plain_mailbox[ADJ_MAILBOX_BYTES / 8] __attribute__((aligned(16)));
};

/* The start of every handle: graph, array or device structs. */
typedef struct adj_handle {
    adj_context *context;
    adj_owner memory; /* holds the handle itself too */
    uint64_t sharers; /* holders besides the first; atomic */
    /* If its memory is on loan: called when the last holder destroys it. */
    void (*end_loan)(adj_scope *scope, void *lender);
    void *lender;
} adj_handle;

#ifdef __cplusplus
extern "C" {
#endif

/* Allocates a zeroed struct that begins with an adj_handle. It stays the scope's scratch until
 * adj_handle_publish(), so a failing call need not clean it up. */
void *adj_handle_new(adj_scope *scope, size_t size);

/* Makes the handle outlive the scope, with the `count` allocations at `memory`, and returns it.
 * On a failed scope returns NULL. Nothing that can fail may follow. */
void *adj_handle_publish(adj_scope *scope, void *handle, const void *const *memory, size_t count);

/* Adds a holder to a published handle, which is freed when every holder has destroyed it. */
void adj_handle_share(void *handle);

void adj_handle_destroy(void *handle);

/* Opens a scope on a handle's context; a NULL handle fails with "<name> is NULL". */
adj_scope adj_scope_of_as(const char *call, const void *handle, const char *name);
#define adj_scope_of(handle, name) adj_scope_of_as(__func__, handle, name)

#ifdef __cplusplus
}
#endif
#endif
