/* Finding the distinct ids. Where they fill a fair part of their range, a bitmap small enough to
 * stay in cache marks them; otherwise they are sorted, which no choice of ids can slow down. */
#include "graph/id_map.h"

/* Bounds of ids with `bias` added, which makes signed ids compare as unsigned ones. */
typedef struct bounds {
    uint64_t least, most;
} bounds;

ADJ_INLINE bounds bounds_of(uint64_t least, uint64_t most) {
    bounds made = {least, most};
    return made;
}

ADJ_INLINE bounds widen(bounds a, bounds b) {
    return bounds_of(ADJ_MIN(a.least, b.least), ADJ_MAX(a.most, b.most));
}

ADJ_INLINE bool is_within(bounds inner, bounds outer) {
    return inner.least >= outer.least && inner.most <= outer.most;
}

/* With `marks`, also sets the bit of each id that is within `range`. */
ADJ_REDUCE_KERNEL(survey_ids, (adj_id_pairs ids; uint64_t bias; bounds range; uint32_t *marks;),
                  bounds, bounds_of(UINT64_MAX, 0), widen, {
    uint64_t a = adj_id_at(args.ids.first, i) + args.bias;
    uint64_t b = adj_id_at(args.ids.second, i) + args.bias;
    bounds own = bounds_of(ADJ_MIN(a, b), ADJ_MAX(a, b));
    if (!args.marks || !is_within(own, args.range)) return own;
    a -= args.range.least, b -= args.range.least;
    uint32_t new_a = ~ADJ_PEEK(&args.marks[a / 32]) & 1U << a % 32;
    uint32_t new_b = ~ADJ_PEEK(&args.marks[b / 32]) & 1U << b % 32;
    if (new_a) adj_atomic_or(&args.marks[a / 32], new_a);
    if (new_b) adj_atomic_or(&args.marks[b / 32], new_b);
    return own;
});

ADJ_ELEMENT_KERNEL(count_marks, (const uint32_t *marks; uint64_t *counts;),
                   { args.counts[i] = adj_popcount(args.marks[i]); });

ADJ_ELEMENT_KERNEL(rank_marks, (adj_id_map map; const uint32_t *marks;), {
    uint64_t rank = args.map.ranks[i];
    args.map.ranks[i] = rank << 32 | args.marks[i];
    for (uint32_t marks = args.marks[i]; marks; marks &= marks - 1)
        args.map.ids[rank++] = args.map.least + 32 * i + adj_lowest_bit(marks);
});

/* Ends are numbered through the first column, then the second. */
ADJ_ELEMENT_KERNEL(list_distances,
                   (adj_id_pairs ids; uint64_t first, least; uint64_t *distances;), {
    uint64_t end = args.first + i;
    bool second = end >= args.ids.count;
    uint64_t id =
        adj_id_at(second ? args.ids.second : args.ids.first, second ? end - args.ids.count : end);
    args.distances[i] = id - args.least;
});

ADJ_ELEMENT_KERNEL(restore_ids, (adj_id_map map;), { args.map.ids[i] += args.map.least; });

ADJ_ELEMENT_KERNEL(count_ids_up, (adj_id_map map;), { args.map.ids[i] = args.map.least + i; });

/* A bucket's count is its end less its start, which the last id before each adds. */
ADJ_ELEMENT_KERNEL(count_buckets, (adj_id_map map;), {
    adj_id_map map = args.map;
    bool last = i + 1 == map.count;
    uint64_t bucket = (map.ids[i] - map.least) >> map.shift;
    uint64_t next = last ? UINT64_MAX : (map.ids[i + 1] - map.least) >> map.shift;
    if (next == bucket) return;
    adj_atomic_add(&map.directory[bucket], (uint32_t)i + 1);
    if (!last) adj_atomic_add(&map.directory[next], 0 - ((uint32_t)i + 1));
});

ADJ_ELEMENT_KERNEL(claim_ids, (adj_id_column ids; adj_id_map map; uint32_t *owners;), {
    uint32_t index = adj_index_of(args.map, adj_id_at(args.ids, i));
    adj_atomic_min(&args.owners[index], (uint32_t)i);
});

/* The first row whose id an earlier one has, << 32, with that one. */
ADJ_REDUCE_KERNEL(find_claimed_id, (adj_id_column ids; adj_id_map map; const uint32_t *owners;),
                  uint64_t, UINT64_MAX, ADJ_MIN, {
    uint32_t owner = args.owners[adj_index_of(args.map, adj_id_at(args.ids, i))];
    return owner == i ? UINT64_MAX : i << 32 | owner;
});

#ifndef ADJ_DEVICE_PASS
#include "core/primitives.h"
#include "core/transfer.h"
#include "graph/arcs.h"
#include "graph/graph.h"
#include "graph/host_passes.h"

#include <inttypes.h>

static uint32_t checked_count(adj_scope *scope, uint64_t count) {
    if (count > ADJ_MOST_VERTICES)
        adj_fail(scope, ADJ_ERROR_LIMIT, "%" PRIu64 " vertices are past the limit of %u", count,
                 ADJ_MOST_VERTICES);
    return scope->status ? 0 : (uint32_t)count;
}

static uint64_t bias_of(adj_id_pairs ids) {
    return adj_is_signed(ids.first.type) ? (uint64_t)1 << 63 : 0;
}

static bounds bound_ids(adj_scope *scope, adj_id_pairs ids) {
    return ADJ_REDUCE(scope, survey_ids, ids.count, .ids = ids, .bias = bias_of(ids));
}

static adj_id_map map_over(bounds range, uint64_t bias) {
    return (adj_id_map){.least = range.least - bias, .span = range.most - range.least};
}

static bounds mark_ids(adj_scope *scope, adj_id_pairs ids, bounds range, uint32_t *marks) {
    uint64_t bias = bias_of(ids), nearest, farthest;
    if (adj_host_mark_ids(scope, ids, map_over(range, bias), marks, &nearest, &farthest))
        return bounds_of(range.least + nearest, range.least + farthest);
    return ADJ_REDUCE(scope, survey_ids, ids.count, .ids = ids, .bias = bias, .range = range,
                      .marks = marks);
}

/* Gives the ids' true bounds, and their map if those are within `range`. */
static bounds map_dense(adj_scope *scope, adj_id_pairs ids, bounds range, adj_id_map *map) {
    *map = map_over(range, bias_of(ids));
    uint64_t words = map->span / 32 + 1;
    uint32_t *marks = ADJ_NEW_ZEROS(scope, uint32_t, words + 1);
    bounds found = mark_ids(scope, ids, range, marks);
    if (is_within(found, range)) {
        uint64_t *ranks = map->ranks = ADJ_NEW(scope, uint64_t, words + 1);
        ADJ_EACH(scope, count_marks, words + 1, .marks = marks, .counts = ranks);
        ADJ_SCAN_COUNTS(scope, ranks, words);
        map->count = checked_count(scope, ADJ_FETCH(scope, ranks, words));
        if (map->count == found.most - found.least + 1) {
            adj_release(scope, ranks);
            *map = adj_map_range(scope, found.least - bias_of(ids), map->count, true);
        } else {
            map->ids = ADJ_NEW(scope, uint64_t, map->count);
            ADJ_EACH(scope, rank_marks, words, .map = *map, .marks = marks);
        }
    }
    adj_release(scope, marks);
    return found;
}

/* Adds the distances of some ends to those known, and sorts out the repeats. */
static void add_distinct(adj_scope *scope, adj_id_pairs ids, const adj_id_map *map, uint64_t first,
                         uint64_t count, adj_arcs *distinct) {
    adj_sort_job sort = {.count = distinct->count + count, .high_bit = adj_bit_width(map->span)};
    sort.keys = adj_allocate_bulk(scope, sort.count, sizeof *sort.keys);
    if (!sort.keys) return;
    adj_copy(scope, sort.keys + count, distinct->keys, distinct->count * sizeof *sort.keys);
    adj_release(scope, distinct->keys);
    ADJ_EACH(scope, list_distances, count, .ids = ids, .first = first, .least = map->least,
             .distances = sort.keys);
    adj_sort(scope, &sort);
    *distinct = (adj_arcs){.count = sort.count, .keys = sort.keys};
    adj_release(scope, adj_arcs_merge(scope, distinct, ADJ_MERGE_FIRST));
}

void adj_add_directory(adj_scope *scope, adj_id_map *map) {
    if (scope->status) return;
    /* One or two ids a bucket, if they are spread evenly. */
    map->shift = adj_bit_width(map->span) - adj_bit_width(map->count - 1);
    uint64_t buckets = (map->span >> map->shift) + 1;
    map->directory = ADJ_NEW_ZEROS(scope, uint32_t, buckets + 1);
    ADJ_EACH(scope, count_buckets, map->count, .map = *map);
    ADJ_SCAN_COUNTS(scope, map->directory, buckets);
}

static void map_sparse(adj_scope *scope, adj_id_pairs ids, adj_id_map *map) {
    enum { BYTES_PER_END = 32 };
    uint64_t ends = ids.first.data == ids.second.data ? ids.count : 2 * ids.count;
    uint64_t batch =
        adj_fits(scope, ends * BYTES_PER_END) ? ends : adj_batch_size(scope, BYTES_PER_END);
    adj_arcs distinct = {0};
    /* A batch is no smaller than what it is added to, so the work stays linear. */
    for (uint64_t first = 0, count; first < ends && !scope->status; first += count) {
        count = ADJ_MIN(ends - first, ADJ_MAX(batch, distinct.count));
        add_distinct(scope, ids, map, first, count, &distinct);
    }
    map->count = checked_count(scope, distinct.count);
    map->ids = distinct.keys;
    ADJ_EACH(scope, restore_ids, map->count, .map = *map);
    adj_add_directory(scope, map);
}

/* A range that most likely holds all ids, from a sample of them. It saves a pass. */
static bounds guess_range(adj_scope *scope, adj_id_pairs ids) {
    enum { SAMPLES = 4096 };
    uint32_t step = (uint32_t)(ids.count / SAMPLES + 1);
    ids.first.stride *= step, ids.second.stride *= step, ids.count /= step;
    bounds seen = bound_ids(scope, ids);
    uint64_t margin = step > 1 ? (seen.most - seen.least) / 8 : 0;
    return bounds_of(seen.least - ADJ_MIN(margin, seen.least),
                     seen.most + ADJ_MIN(margin, UINT64_MAX - seen.most));
}

static bool is_dense(bounds range, uint64_t count) {
    /* At this many distances an id, the bitmap and its ranks take less room than the sort. */
    enum { DENSE_SPAN_PER_ID = 64, ALWAYS_DENSE_SPAN = 1 << 16 };
    uint64_t span = range.most - range.least;
    return span <= ALWAYS_DENSE_SPAN || span / DENSE_SPAN_PER_ID <= count;
}

adj_id_map adj_map_labels(adj_scope *scope, adj_id_pairs ids) {
    adj_id_map map = {0};
    if (!ids.count) return map;
    adj_phase(scope, "number vertices");
    bounds guess = guess_range(scope, ids);
    bounds found =
        is_dense(guess, ids.count) ? map_dense(scope, ids, guess, &map) : bound_ids(scope, ids);
    if (!map.count && is_dense(found, ids.count)) {
        (void)map_dense(scope, ids, found, &map);
    } else if (!map.count) {
        map = map_over(found, bias_of(ids));
        map_sparse(scope, ids, &map);
    }
    map.is_unsigned = !bias_of(ids) && found.most > INT64_MAX;
    return map;
}

adj_id_map adj_map_indices(adj_scope *scope, uint64_t count) {
    return (adj_id_map){.count = checked_count(scope, count), .span = count - 1};
}

adj_id_map adj_map_range(adj_scope *scope, uint64_t first, uint64_t count, bool keep_ids) {
    adj_id_map map = adj_map_indices(scope, count);
    map.least = first;
    if (!first || !keep_ids || !map.count) return map;
    map.ids = ADJ_NEW(scope, uint64_t, map.count);
    ADJ_EACH(scope, count_ids_up, map.count, .map = map);
    return map;
}

adj_id_map adj_map_ids(adj_scope *scope, adj_id_pairs ids, const adj_build_options *options) {
    if (options->vertex_count || !ids.count) return adj_map_indices(scope, options->vertex_count);
    if (!options->ids_are_indices) return adj_map_labels(scope, ids);
    uint64_t bias = bias_of(ids);
    uint64_t most = bound_ids(scope, ids).most;
    if (most < bias) return adj_map_indices(scope, 0);
    if (most - bias >= ADJ_MOST_VERTICES)
        adj_fail(scope, ADJ_ERROR_LIMIT, "id %" PRIu64 " is past the last possible index, %u",
                 most - bias, ADJ_MOST_VERTICES - 1);
    return adj_map_indices(scope, most - bias + 1);
}

adj_repeated_id adj_find_repeated_id(adj_scope *scope, adj_id_column ids, uint64_t count,
                                     adj_id_map map) {
    count = ADJ_MIN(count, (uint64_t)map.count + 1); /* so many must hold a repeat */
    uint32_t *owners = adj_allocate_set(scope, map.count, sizeof *owners, 0xff);
    ADJ_EACH(scope, claim_ids, count, .ids = ids, .map = map, .owners = owners);
    uint64_t pair =
        ADJ_REDUCE(scope, find_claimed_id, count, .ids = ids, .map = map, .owners = owners);
    return (adj_repeated_id){(uint32_t)pair, (uint32_t)(pair >> 32)};
}

void adj_release_lookup(adj_scope *scope, adj_id_map map) {
    adj_release(scope, map.ranks);
    adj_release(scope, map.directory);
}

#endif
