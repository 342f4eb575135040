/* Rows of text to edge arrays on the device.
 *
 * A window is parsed into a table of its own before the host knows what it holds, so that nothing
 * waits; it is parsed again if that table was too small, or if it has the first id that is no
 * integer, which makes all ids names. Its rows are then appended to the file's arrays, which stay
 * narrow as long as they can, and are in host memory if the device lacks room. The CPU has
 * nothing to wait for, so it first tries to parse straight into those arrays. */
#include "graph/id_map.h"
#include "graph/weights.h"
#include "io/edge_row.h"
#include "io/lines.h"

typedef struct edge_table {
    uint64_t count, capacity;
    adj_type id_type;
    void *sources, *targets;
    adj_weights weights;
} edge_table;

ADJ_INLINE void put_edge(edge_table table, uint64_t edge, uint64_t source, uint64_t target,
                         double weight) {
    if (table.id_type == ADJ_INT32) {
        ((uint32_t *)table.sources)[edge] = (uint32_t)source;
        ((uint32_t *)table.targets)[edge] = (uint32_t)target;
    } else {
        ((uint64_t *)table.sources)[edge] = source;
        ((uint64_t *)table.targets)[edge] = target;
    }
    if (table.weights.data) adj_put_weight(table.weights, edge, weight);
}

ADJ_INLINE uint64_t widths_needed(adj_edge_row row) {
    const uint64_t half = 1ULL << 31;
    bool narrow_ids =
        !(((row.source + half) | (row.target + half)) >> 32) && !(row.seen & ADJ_SEEN_ABOVE_INT64);
    return (narrow_ids ? 0 : ADJ_SEEN_WIDE_ID) | (adj_fits_float(row.weight) ? 0 : ADJ_SEEN_DOUBLE);
}

/* Returns what the row adds to what has been seen. */
ADJ_INLINE uint64_t keep_row(edge_table table, uint64_t edge, adj_edge_row row,
                             adj_edge_layout layout) {
    put_edge(table, edge, row.source, row.target, row.weight);
    return adj_seen_in(row, layout) | (row.problem ? 0 : widths_needed(row));
}

ADJ_REDUCE_KERNEL(parse_edge_rows, (adj_window window; adj_edge_layout layout; edge_table table;),
                  uint64_t, 0, ADJ_OR, {
    adj_window window = args.window;
    edge_table table = args.table;
    if (adj_rows_before(window, window.tiles) > table.capacity) return 0;
    const char *tile = window.text + i * ADJ_TILE_BYTES;
    uint64_t seen = 0, edge = adj_rows_before(window, i);
    for (uint64_t starts = window.row_starts[i]; starts; starts &= starts - 1, edge++) {
        adj_edge_row row =
            adj_read_edge_row(tile + adj_lowest_bit(starts), window.text, args.layout);
        seen |= keep_row(table, edge, row, args.layout);
    }
    return seen;
});

ADJ_ELEMENT_KERNEL(move_edges, (edge_table to, from;), {
    edge_table from = args.from;
    put_edge(args.to, args.to.count + i, adj_load_integer(from.sources, from.id_type, i),
             adj_load_integer(from.targets, from.id_type, i), adj_get_weight(from.weights, i));
});

ADJ_ELEMENT_KERNEL(place_names, (uint64_t *ids; const uint32_t *places;),
                   { args.ids[i] = args.places[args.ids[i]]; });

#ifndef ADJ_DEVICE_PASS
#include "core/context.h"
#include "core/parallel.h"
#include "core/primitives.h"
#include "core/transfer.h"
#include "io/extra_columns.h"
#include "io/name_table.h"
#include "io/plain_row.h"

static void release_table(adj_scope *scope, edge_table table) {
    adj_release(scope, table.sources);
    adj_release(scope, table.targets);
    adj_release(scope, table.weights.data);
}

static void append(adj_scope *scope, edge_table *table, edge_table more) {
    ADJ_EACH(scope, move_edges, more.count, .to = *table, .from = more);
    table->count += more.count;
}

typedef void *allocator(adj_scope *scope, uint64_t count, size_t size);

/* Moves the rows to a table of `capacity`, with types that hold what was `seen`. */
static void remake(adj_scope *scope, edge_table *table, uint64_t capacity, uint64_t seen,
                   allocator *allocate) {
    edge_table old = *table;
    *table = (edge_table){.capacity = capacity,
                          .id_type = seen & ADJ_SEEN_WIDE_ID ? ADJ_INT64 : ADJ_INT32};
    table->sources = allocate(scope, capacity, adj_type_size(table->id_type));
    table->targets = allocate(scope, capacity, adj_type_size(table->id_type));
    if (old.weights.type) {
        table->weights.type = seen & ADJ_SEEN_DOUBLE ? ADJ_DOUBLE : ADJ_FLOAT;
        table->weights.data = allocate(scope, capacity, adj_type_size(table->weights.type));
    }
    append(scope, table, old);
    release_table(scope, old);
}

#define WIDEST (ADJ_SEEN_WIDE_ID | ADJ_SEEN_DOUBLE)

typedef struct row_reader {
    adj_reading *reading;
    adj_edge_rows *rows;
    adj_lines lines;
    edge_table window, table;
    adj_name_table names;
    uint64_t *found; /* on the device: what the last parse saw */
    bool in_place;   /* that parse wrote to the end of `table`, and not to `window` */
} row_reader;

typedef struct plain_parse {
    parse_edge_rows_args args;
    uint64_t *found;
} plain_parse;

/* Takes tiles from `*tile` up to `end` by the shortcut, and stops at one with a row that it
 * declines. */
ADJ_INLINE uint64_t parse_plain_tiles(const parse_edge_rows_args *job, uint64_t *tile, uint64_t end,
                                      bool weighted, bool long_ids) {
    const adj_window window = job->window;
    adj_edge_layout layout = job->layout;
    edge_table table = job->table;
    if (!weighted) layout.weight = ADJ_NO_COLUMN, table.weights.data = NULL;
    uint64_t seen = 0, i = *tile, edge = adj_rows_before(window, i);
    for (; i < end; i++) {
        const char *text = window.text + i * ADJ_TILE_BYTES;
        uint64_t starts = window.row_starts[i];
        for (adj_edge_row row; starts && adj_read_plain_row(text + (uint32_t)adj_lowest_bit(starts),
                                                            layout, long_ids, &row);
             starts &= starts - 1)
            seen |= keep_row(table, edge++, row, layout);
        if (starts) break;
    }
    *tile = i;
    return seen;
}

/* Apart from the rest, the commonest loop keeps its values in registers. */
__attribute__((noinline)) static uint64_t parse_short_pairs(const parse_edge_rows_args *job,
                                                            uint64_t *tile, uint64_t end) {
    return parse_plain_tiles(job, tile, end, false, false);
}

static void parse_plain_range(void *state, uint64_t tile, uint64_t end, int thread) {
    (void)thread;
    const plain_parse *p = state;
    const parse_edge_rows_args *job = &p->args;
    static_assert(ADJ_PLAIN_REACH <= ADJ_TILE_BYTES, "only the last tile is too near the end");
    uint64_t seen = 0, safe_end = ADJ_MIN(end, job->window.tiles - 1);
    bool weighted = job->layout.weight != ADJ_NO_COLUMN;
    while (tile < end) {
        if (!weighted) seen |= parse_short_pairs(job, &tile, safe_end);
        seen |= parse_plain_tiles(job, &tile, safe_end, weighted, true);
        if (tile == end) break;
        uint64_t by_the_rule;
        parse_edge_rows_kernel.run(&(adj_task){0}, job, tile, tile + 1, &by_the_rule);
        seen |= by_the_rule, tile++;
    }
    adj_atomic_or(p->found, seen);
}

static bool is_too_narrow(const edge_table *table, uint64_t seen) {
    return (seen & ADJ_SEEN_WIDE_ID && table->id_type == ADJ_INT32) ||
           (seen & ADJ_SEEN_DOUBLE && table->weights.type == ADJ_FLOAT);
}

/* The table's unused end. */
static edge_table rest_of(edge_table table) {
    uint64_t id_bytes = table.count * adj_type_size(table.id_type);
    table.sources = (char *)table.sources + id_bytes;
    table.targets = (char *)table.targets + id_bytes;
    if (table.weights.data)
        table.weights.data =
            (char *)table.weights.data + table.count * adj_type_size(table.weights.type);
    table.capacity -= table.count;
    table.count = 0;
    return table;
}

static void parse(row_reader *r, bool first_try) {
    enum { LEAST_TILES = 512 };
    adj_scope *scope = r->reading->scope;
    parse_edge_rows_args job = {
        .window = r->lines.window, .layout = r->rows->layout, .table = r->window};
    uint64_t tiles = job.window.tiles;
    bool on_host = !scope->status && !scope->context->device.is_gpu;
    uint64_t rows = on_host ? adj_rows_before(job.window, tiles) : 0;
    r->in_place = rows && first_try && job.layout.ids != ADJ_IDS_NAMES &&
                  r->table.count + rows <= r->table.capacity;
    if (r->in_place) job.table = rest_of(r->table);
    if (rows && rows <= job.table.capacity && adj_has_plain_rows(job.layout)) {
        *r->found = 0;
        adj_parallel_ranges(scope->context->threads, tiles, LEAST_TILES, parse_plain_range,
                            &(plain_parse){job, r->found});
    } else {
        adj_launch_reduction(scope, &parse_edge_rows_kernel, tiles, &job, r->found);
    }
}

static int columns_of_ids(const row_reader *r) {
    return r->rows->layout.target == ADJ_NO_COLUMN ? 1 : 2;
}

static uint64_t *id_column(const edge_table *table, int column) {
    return column ? table->targets : table->sources;
}

static void turn_to_names(row_reader *r) {
    adj_scope *scope = r->reading->scope;
    uint64_t seen = r->rows->seen;
    remake(scope, &r->table, r->table.capacity, seen | ADJ_SEEN_WIDE_ID, adj_allocate_for_edges);
    for (int column = 0; column < columns_of_ids(r); column++)
        adj_number_integers(scope, &r->names, id_column(&r->table, column), r->table.count,
                            seen & ADJ_SEEN_ABOVE_INT64, adj_padded_width(seen));
    r->rows->seen = (seen & ~ADJ_SEEN_INTEGERS) | ADJ_SEEN_WIDE_ID;
    r->rows->layout.ids = ADJ_IDS_NAMES;
    r->rows->layout.delimiter = r->rows->layout.name_delimiter;
}

static void settle_window(row_reader *r) {
    adj_scope *scope = r->reading->scope;
    adj_edge_rows *rows = r->rows;
    for (r->window.count = 0; !scope->status; parse(r, false)) {
        uint64_t now = rows->seen | ADJ_FETCH(scope, r->found, 0);
        if (r->in_place && is_too_narrow(&r->table, now)) continue;
        if (!r->in_place && r->lines.rows > r->window.capacity) {
            remake(scope, &r->window, r->lines.rows + r->lines.rows / 16, WIDEST,
                   adj_device_allocate);
        } else if (adj_rows_need_names(now) && rows->layout.name_delimiter) {
            turn_to_names(r);
        } else if (!adj_rows_are_sound(now)) {
            adj_blame_edge_row(r->reading, &r->lines, rows->layout, rows->seen);
        } else {
            rows->seen = now;
            r->window.count = r->lines.rows;
            return;
        }
    }
}

static void keep_window(row_reader *r) {
    adj_scope *scope = r->reading->scope;
    edge_table *table = &r->table;
    uint64_t seen = r->rows->seen;
    if (r->in_place) {
        table->count += r->window.count;
        return;
    }
    if (r->rows->layout.ids == ADJ_IDS_NAMES) {
        for (int column = 0; column < columns_of_ids(r); column++)
            adj_number_names(scope, &r->names, r->lines.window.text, id_column(&r->window, column),
                             r->window.count);
        adj_wait(scope); /* before the window's text is replaced */
    }
    bool full = table->count + r->window.count > table->capacity;
    if (full || is_too_narrow(table, seen))
        remake(scope, table,
               full ? adj_estimate_room(&r->lines, table->count, r->lines.rows) : table->capacity,
               seen, adj_allocate_for_edges);
    append(scope, table, r->window);
}

static void settle_ids(row_reader *r) {
    adj_reading *reading = r->reading;
    reading->labels.id_width = adj_padded_width(r->rows->seen);
    if (r->rows->layout.ids != ADJ_IDS_NAMES || !r->table.count) return;
    const uint32_t *places;
    reading->labels.names = adj_sort_names(reading->scope, &r->names, &places);
    for (int column = 0; column < columns_of_ids(r); column++)
        ADJ_EACH(reading->scope, place_names, r->table.count, .ids = id_column(&r->table, column),
                 .places = places);
    adj_release(reading->scope, places);
}

adj_edge_input adj_read_edge_rows(adj_reading *reading, adj_edge_rows *rows) {
    adj_scope *scope = reading->scope;
    if (scope->status) return (adj_edge_input){0};
    row_reader r = {reading, rows, .found = ADJ_NEW(scope, uint64_t, 1),
                    .table.weights.type = rows->layout.weight == ADJ_NO_COLUMN ? 0 : ADJ_FLOAT};
    uint64_t had_surplus = rows->seen & ADJ_SEEN_SURPLUS;
    r.window = r.table;
    remake(scope, &r.table, 0, rows->seen, adj_device_allocate);
    if (rows->layout.ids == ADJ_IDS_NAMES) turn_to_names(&r);
    adj_extra_cells extras = adj_open_extras(scope, rows);
    r.lines = adj_lines_open(scope, reading->input, rows->layout.lines);
    while (adj_lines_next(scope, &r.lines)) {
        parse(&r, true);
        adj_lines_read_ahead(scope, &r.lines);
        settle_window(&r);
        uint64_t first = r.table.count;
        keep_window(&r);
        adj_read_extras(scope, &extras, r.lines.window, rows->layout, first, r.table.capacity);
    }
    adj_lines_close(scope, &r.lines);
    release_table(scope, r.window);
    adj_release(scope, r.found);

    if (adj_commas_may_group(rows->seen))
        adj_fail(scope, ADJ_ERROR_INPUT,
                 "%s: the comma in weights such as 1,234 may mark decimals or thousands; if "
                 "decimals, set decimal_point (--decimal comma)",
                 reading->input->name);
    if (rows->seen & ADJ_SEEN_SURPLUS && !had_surplus) adj_leave_unread(reading, 1);
    adj_close_extras(reading, rows, extras, r.table.count);
    settle_ids(&r);
    adj_type type = rows->seen & ADJ_SEEN_ABOVE_INT64 ? ADJ_UINT64 : r.table.id_type;
    return (adj_edge_input){
        .ends = {{r.table.sources, type, 1}, {r.table.targets, type, 1}, r.table.count},
        .weights = r.table.weights};
}

adj_edge_layout adj_plain_layout(const adj_load_options *options, uint32_t first_column,
                                 bool weighted) {
    bool reads_weight = weighted && !(options->drop & ADJ_DROP_WEIGHTS);
    return (adj_edge_layout){.columns = first_column + 2 + weighted,
                             .needed_columns = first_column + 2 + reads_weight,
                             .source = first_column,
                             .target = first_column + 1,
                             .weight = reads_weight ? first_column + 2 : ADJ_NO_COLUMN,
                             .decimal_point = options->table.decimal_point,
                             .surplus_allowed =
                                 options->drop & (ADJ_DROP_COLUMNS | ADJ_DROP_WEIGHTS),
                             .rounding_allowed = options->build.weight_type != 0,
                             .lines.comments = true,
                             .ids = ADJ_IDS_INTEGER};
}

#endif
