/* Choosing a device, and the lifetimes of contexts and their handles. */
#include "core/context.h"

#include "core/parallel.h"
#include "core/ranges.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_THREADS = 1024, MAX_ORDINAL_DIGITS = 6 };

/* The N of "cuda:N", 0 for "cuda", and -1 for anything else. */
static int cuda_ordinal(const char *name) {
    if (strcmp(name, "cuda") == 0) return 0;
    if (strncmp(name, "cuda:", strlen("cuda:")) != 0) return -1;
    const char *number = name + strlen("cuda:");
    size_t digits = strspn(number, "0123456789");
    if (!digits || digits > MAX_ORDINAL_DIGITS || number[digits]) return -1;
    return (int)strtol(number, NULL, 10);
}

static void open_device(adj_scope *scope, const adj_context_options *options) {
    const char *name = options->device ? options->device : getenv("ADJ_DEVICE");
    if (!name || !*name || strcmp(name, "auto") == 0) {
        adj_cuda_open(scope, 0, options->stream);
        if (scope->status != ADJ_ERROR_NO_DEVICE) return;
        scope->status = ADJ_OK;
        adj_cpu_open(scope);
    } else if (strcmp(name, "cpu") == 0) {
        adj_cpu_open(scope);
    } else if (cuda_ordinal(name) >= 0) {
        adj_cuda_open(scope, cuda_ordinal(name), options->stream);
    } else {
        adj_fail(scope, ADJ_ERROR_ARGUMENT, "%s \"%s\" is not one of auto, cpu, cuda and cuda:N",
                 options->device ? "device" : "ADJ_DEVICE", name);
    }
}

adj_status adj_context_create(const adj_context_options *options, adj_context **context) {
    adj_context_options given = options ? *options : (adj_context_options){0};
    adj_scope scope = {0};
    if (!adj_require(&scope, context, "context")) return scope.status;
    *context = NULL;
    if (given.threads < 0 || given.threads > MAX_THREADS) {
        adj_fail(&scope, ADJ_ERROR_ARGUMENT, "threads is %d; it must be from 0 to %d",
                 given.threads, MAX_THREADS);
        return scope.status;
    }
    if (!given.allocator.allocate != !given.allocator.release) {
        adj_fail(&scope, ADJ_ERROR_ARGUMENT, "the allocator needs both allocate and release");
        return scope.status;
    }
    scope.context = malloc(sizeof *scope.context);
    if (!scope.context) {
        adj_fail(&scope, ADJ_ERROR_MEMORY, "out of host memory for a context");
        return scope.status;
    }
    *scope.context = (adj_context){.threads = given.threads ? given.threads : adj_default_threads(),
                                   .references = 1,
                                   .budget = given.memory_budget,
                                   .allocator = given.allocator,
                                   .lock = PTHREAD_MUTEX_INITIALIZER,
                                   .progress = given.progress,
                                   .progress_user = given.progress_user};
    adj_range_begin(__func__);
    open_device(&scope, &given);
    adj_range_end();
    if (scope.status)
        free(scope.context);
    else
        *context = scope.context;
    return scope.status;
}

void adj_context_destroy(adj_context *context) {
    if (!context || __atomic_sub_fetch(&context->references, 1, __ATOMIC_ACQ_REL)) return;
    adj_scope scope = adj_scope_open(context);
    context->backend->close(&scope);
    adj_scope_close(&scope);
    free(context);
}

adj_status adj_context_wait(adj_context *context) {
    adj_scope scope = adj_scope_open(context);
    if (!scope.status && context->backend->wait) context->backend->wait(&scope);
    return adj_scope_close(&scope);
}

bool adj_progress(adj_scope *scope, const char *task, double fraction) {
    if (scope->status) return false;
    const adj_context *context = scope->context;
    if (context->progress && !context->progress(context->progress_user, task, fraction))
        adj_fail(scope, ADJ_ERROR_CANCELLED, "the progress callback cancelled %s", task);
    return !scope->status;
}

const adj_device_info *adj_context_device(const adj_context *context) {
    return context ? &context->device : NULL;
}

void *adj_context_stream(const adj_context *context) { return context ? context->stream : NULL; }

adj_status adj_gpu_count(int *count) {
    adj_scope scope = {0};
    if (adj_require(&scope, count, "count")) *count = adj_cuda_count(&scope);
    return scope.status;
}

adj_status adj_gpu_describe(int ordinal, adj_device_info *info) {
    adj_scope scope = {0};
    if (adj_require(&scope, info, "info")) adj_cuda_describe(&scope, ordinal, info);
    return scope.status;
}

void *adj_handle_new(adj_scope *scope, size_t size) {
    adj_handle *handle = adj_host_allocate(scope, 1, size);
    if (!handle) return NULL;
    memset(handle, 0, size);
    handle->context = scope->context;
    return handle;
}

void *adj_handle_publish(adj_scope *scope, void *handle, const void *const *memory, size_t count) {
    if (scope->status) return NULL;
    adj_owner *owner = &((adj_handle *)handle)->memory;
    adj_keep(scope, owner, handle);
    for (size_t i = 0; i < count; i++) adj_keep(scope, owner, memory[i]);
    __atomic_add_fetch(&scope->context->references, 1, __ATOMIC_RELAXED);
    return handle;
}

void adj_handle_share(void *handle) {
    __atomic_add_fetch(&((adj_handle *)handle)->sharers, 1, __ATOMIC_RELAXED);
}

void adj_handle_destroy(void *handle) {
    adj_handle *head = handle;
    if (!head || __atomic_fetch_sub(&head->sharers, 1, __ATOMIC_ACQ_REL)) return;
    adj_context *context = head->context;
    adj_scope scope = adj_scope_open_as(NULL, context);
    if (head->end_loan) head->end_loan(&scope, head->lender);
    adj_take(&scope, &head->memory);
    adj_scope_close(&scope);
    adj_context_destroy(context);
}

adj_scope adj_scope_of_as(const char *call, const void *handle, const char *name) {
    adj_scope scope = {0};
    if (!adj_require(&scope, handle, name)) return scope;
    return adj_scope_open_as(call, ((const adj_handle *)handle)->context);
}
