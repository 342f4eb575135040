/* Between the ids of a graph and their text. */
#include "graph/names.h"
#include "kernel/builtin.h"

ADJ_REDUCE_KERNEL(find_one_name, (adj_name_list list; const char *text; uint64_t length;), uint32_t,
                  ADJ_NO_VERTEX, ADJ_MIN,
                  { return adj_find_name(args.list, args.text, args.length); });

ADJ_ELEMENT_KERNEL(find_names,
                   (adj_name_list list; const char *text; const uint64_t *offsets; uint64_t *ids;), {
    const uint64_t *name = args.offsets + i;
    args.ids[i] = adj_find_name(args.list, args.text + name[0], name[1] - name[0]);
});

ADJ_ELEMENT_KERNEL(forget_unparsed, (const bool *parsed; uint32_t *indices;), {
    if (!args.parsed[i]) args.indices[i] = ADJ_NO_VERTEX;
});

#ifndef ADJ_DEVICE_PASS
#include "array/array.h"
#include "core/transfer.h"
#include "graph/graph.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

adj_names *adj_names_publish(adj_scope *scope, adj_name_list list) {
    adj_names *names = adj_handle_new(scope, sizeof *names);
    if (names) names->list = list;
    return adj_handle_publish(scope, names, (const void *[]){list.offsets, list.bytes}, 2);
}

void adj_set_labels(adj_graph *graph, adj_labels labels) {
    if (labels.names) adj_handle_share(labels.names);
    graph->labels = labels;
}

size_t adj_fetch_name(adj_scope *scope, adj_name_list list, uint32_t id, char *text,
                      size_t capacity) {
    uint64_t ends[2] = {0, 0};
    adj_download(scope, ends, list.offsets + id, sizeof ends);
    size_t length = ends[1] - ends[0], kept = ADJ_MIN(length, capacity - 1);
    adj_download(scope, text, list.bytes + ends[0], kept);
    text[scope->status ? 0 : kept] = '\0';
    return length;
}

uint32_t adj_look_up_name(adj_scope *scope, adj_name_list list, const char *text, size_t length) {
    char *copy = ADJ_NEW(scope, char, length);
    adj_upload(scope, copy, text, length);
    uint32_t id = ADJ_REDUCE(scope, find_one_name, 1, .list = list, .text = copy, .length = length);
    adj_release(scope, copy);
    return id;
}

static size_t fetch_text(adj_scope *scope, const adj_graph *graph, uint32_t index, char *text,
                         size_t capacity) {
    uint64_t id = adj_fetch_id(scope, graph->view, index);
    if (graph->labels.names)
        return adj_fetch_name(scope, graph->labels.names->list, (uint32_t)id, text, capacity);
    adj_id_text digits = adj_format_id(id, graph->unsigned_ids);
    int zeros = *digits.text == '-' ? 0 : graph->labels.id_width - (int)strlen(digits.text);
    return (size_t)snprintf(text, capacity, "%.*s%s", ADJ_MAX(zeros, 0), "00000000000000000000",
                            digits.text);
}

adj_vertex_text adj_describe_vertex(adj_scope *scope, const adj_graph *graph, uint32_t index) {
    adj_vertex_text made;
    fetch_text(scope, graph, index, made.text, sizeof made.text);
    for (char *c = made.text; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f') *c = '?';
    return made;
}

adj_status adj_graph_name_of(const adj_graph *graph, uint32_t index, char *name, size_t capacity) {
    adj_scope scope = adj_scope_of(graph, "graph");
    if (name && capacity) *name = '\0';
    if (!adj_require(&scope, name, "name") || !adj_require_index(&scope, graph, index))
        return adj_scope_close(&scope);
    size_t length =
        fetch_text(&scope, graph, index, capacity ? name : (char[1]){0}, ADJ_MAX(capacity, 1));
    if (length >= capacity)
        adj_fail(&scope, ADJ_ERROR_ARGUMENT, "capacity is %zu, but the name needs %zu bytes",
                 capacity, length + 1);
    return adj_scope_close(&scope);
}

/* Whether the text is a number of the graph's id type. */
static bool parse_id(const adj_graph *graph, const char *text, uint64_t *id) {
    const char *digits = text + (*text == '-' && !graph->unsigned_ids);
    if (!*digits || digits[strspn(digits, "0123456789")]) return false;
    errno = 0;
    *id = graph->unsigned_ids ? strtoull(text, NULL, 10) : (uint64_t)strtoll(text, NULL, 10);
    return !errno;
}

adj_status adj_graph_index_of_name(const adj_graph *graph, const char *name, uint32_t *index) {
    adj_scope scope = adj_scope_of(graph, "graph");
    if (!adj_require(&scope, name, "name") || !adj_require(&scope, index, "index"))
        return adj_scope_close(&scope);
    const adj_names *names = graph->labels.names;
    uint64_t id = names ? adj_look_up_name(&scope, names->list, name, strlen(name)) : 0;
    *index =
        names || parse_id(graph, name, &id) ? adj_find_index(&scope, graph, id) : ADJ_NO_VERTEX;
    if (*index == ADJ_NO_VERTEX) adj_fail(&scope, ADJ_ERROR_INPUT, "id %s names no vertex", name);
    return adj_scope_close(&scope);
}

static void find_strings(adj_scope *scope, const adj_graph *graph, const char *const *names,
                         size_t count, uint32_t *indices) {
    uint64_t *offsets = ADJ_HOST_NEW(scope, uint64_t, count + 1);
    if (!offsets) return;
    offsets[0] = 0;
    for (size_t i = 0; i < count; i++) offsets[i + 1] = offsets[i] + strlen(names[i]);
    char *text = ADJ_HOST_NEW(scope, char, offsets[count] + 1);
    if (!text) return;
    for (size_t i = 0; i < count; i++) stpcpy(text + offsets[i], names[i]);

    const char *device_text = adj_import(scope, text, offsets[count], 1, "names");
    const uint64_t *device_offsets =
        adj_import(scope, offsets, count + 1, sizeof *offsets, "names");
    adj_array ids = adj_scratch_array(scope, ADJ_UINT64, count, 1);
    ADJ_EACH(scope, find_names, count, .list = graph->labels.names->list, .text = device_text,
             .offsets = device_offsets, .ids = ids.data);
    adj_find_indices(scope, graph, &ids, indices);
}

static void find_numbers(adj_scope *scope, const adj_graph *graph, const char *const *names,
                         size_t count, uint32_t *indices) {
    uint64_t *numbers = ADJ_HOST_NEW(scope, uint64_t, count);
    bool *parsed = ADJ_HOST_NEW(scope, bool, count);
    if (scope->status) return;
    for (size_t i = 0; i < count; i++) {
        numbers[i] = 0;
        parsed[i] = parse_id(graph, names[i], &numbers[i]);
    }
    adj_array ids =
        adj_vector_over((void *)adj_import(scope, numbers, count, sizeof *numbers, "names"),
                        adj_graph_describe(graph).id_type, count);
    const bool *device_parsed = adj_import(scope, parsed, count, sizeof *parsed, "names");
    adj_find_indices(scope, graph, &ids, indices);
    ADJ_EACH(scope, forget_unparsed, count, .parsed = device_parsed, .indices = indices);
}

adj_status adj_graph_indices_of_names(const adj_graph *graph, const char *const *names,
                                      size_t count, adj_array **indices) {
    adj_scope scope = adj_scope_of(graph, "graph");
    ADJ_REQUIRE_RESULT(&scope, indices);
    if (count && !adj_require(&scope, names, "names")) return adj_scope_close(&scope);
    for (size_t i = 0; i < count; i++) {
        if (names[i]) continue;
        adj_fail(&scope, ADJ_ERROR_ARGUMENT, "names[%zu] is NULL", i);
        return adj_scope_close(&scope);
    }
    adj_array *found = adj_array_new(&scope, ADJ_UINT32, count, 1);
    if (!scope.status)
        (graph->labels.names ? find_strings : find_numbers)(&scope, graph, names, count,
                                                            found->data);
    adj_array_publish(&scope, found, indices);
    return adj_scope_close(&scope);
}

#endif
