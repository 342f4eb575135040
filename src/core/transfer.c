#include "core/transfer.h"

#include <string.h>

static void copy_in(void *host, void *piece, uint64_t offset, size_t size) {
    memcpy(piece, (const char *)host + offset, size);
}

static void copy_out(void *host, void *piece, uint64_t offset, size_t size) {
    memcpy((char *)host + offset, piece, size);
}

void adj_wait(adj_scope *scope) {
    if (!scope->status && scope->context->backend->wait) scope->context->backend->wait(scope);
}

void adj_upload(adj_scope *scope, void *to, const void *host, uint64_t size) {
    adj_upload_with(scope, to, size, copy_in, (void *)host);
}

void adj_upload_with(adj_scope *scope, void *to, uint64_t size, adj_piece_job *fill, void *state) {
    if (!scope->status && size)
        scope->context->backend->upload(scope, to, size, fill, state, false);
}

void adj_upload_beside(adj_scope *scope, void *to, uint64_t size, adj_piece_job *fill,
                       void *state) {
    if (!scope->status && size) scope->context->backend->upload(scope, to, size, fill, state, true);
}

void adj_join(adj_scope *scope) {
    if (scope->context->backend->join) scope->context->backend->join(scope);
}

void adj_download(adj_scope *scope, void *host, const void *from, uint64_t size) {
    adj_download_with(scope, from, size, copy_out, host);
}

void adj_download_with(adj_scope *scope, const void *from, uint64_t size, adj_piece_job *drain,
                       void *state) {
    if (!scope->status && size) scope->context->backend->download(scope, from, size, drain, state);
}

void adj_read_mailbox(adj_scope *scope, void *host, size_t size) {
    adj_wait(scope);
    if (!scope->status) memcpy(host, scope->context->mailbox, size);
}

uint64_t adj_fetch(adj_scope *scope, const void *from, uint64_t index, size_t size) {
    static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "low bytes come first");
    uint64_t value = 0;
    if (!scope->status) adj_download(scope, &value, (const char *)from + index * size, size);
    return value;
}

void adj_copy(adj_scope *scope, void *to, const void *from, uint64_t size) {
    if (!scope->status && size) scope->context->backend->copy(scope, to, from, size);
}

void adj_set(adj_scope *scope, void *to, int byte, uint64_t size) {
    if (!scope->status && size) scope->context->backend->set(scope, to, byte, size);
}

void *adj_allocate_set(adj_scope *scope, uint64_t count, size_t size, int byte) {
    void *memory = adj_device_allocate(scope, count, size);
    adj_set(scope, memory, byte, count * size);
    return memory;
}

const void *adj_import(adj_scope *scope, const void *data, uint64_t count, size_t size,
                       const char *name) {
    if (count && !adj_require(scope, data, name)) return NULL;
    if (scope->status) return NULL;
    if (count && scope->context->backend->locate(scope, data) != ADJ_ON_HOST) {
        adj_require_on_device(scope, data, size, name);
        return data;
    }
    void *copy = adj_allocate_for_edges(scope, count, size);
    adj_upload(scope, copy, data, count * size);
    return copy;
}

void adj_require_on_device(adj_scope *scope, const void *data, size_t alignment, const char *name) {
    if (!adj_require(scope, data, name)) return;
    adj_place place = scope->context->backend->locate(scope, data);
    if (place != ADJ_ON_DEVICE && place != ADJ_ON_BOTH)
        adj_fail(scope, ADJ_ERROR_ARGUMENT, "%s is %s, where a device pointer of cuda:%d belongs",
                 name, place == ADJ_ON_HOST ? "a host pointer" : "on another GPU",
                 scope->context->device.ordinal);
    if ((uintptr_t)data % alignment)
        adj_fail(scope, ADJ_ERROR_ARGUMENT, "%s is not aligned to its %zu-byte elements", name,
                 alignment);
}

void adj_require_on_host(adj_scope *scope, const void *data, const char *name) {
    if (scope->status || !data) return;
    adj_place place = scope->context->backend->locate(scope, data);
    if (place != ADJ_ON_HOST && place != ADJ_ON_BOTH)
        adj_fail(scope, ADJ_ERROR_ARGUMENT, "%s is a device pointer, where a host pointer belongs",
                 name);
}
