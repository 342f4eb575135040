/* What passes between the library and a compiled kernel. The kernel macros use these types;
 * programs have no need to. */
#ifndef ADJACENT_KERNEL_TASK_H
#define ADJACENT_KERNEL_TASK_H

#ifndef __CUDACC_RTC__
#include <adjacent/kernel/search.h>

#include <stddef.h>
#endif

/* Arcs are dealt out in chunks of this many, whatever rows they fall in. */
#define ADJ_CHUNK_ARCS 512U

/* The out- or in-arcs of a graph, with the plan that tells each chunk its rows. */
typedef struct adj_walk {
    const uint64_t *offsets;
    const uint32_t *neighbors;
    const void *weights;
    const uint64_t *positions;  /* each arc's position in the graph; NULL if it is its own */
    const uint32_t *rows;       /* the vertices that have arcs, ascending, then the others */
    const uint32_t *row_ends;   /* a bit for each arc, set if it is the last of its row */
    const uint32_t *chunk_rows; /* for each chunk, where its first arc's vertex is in `rows` */
    uint64_t chunk_count;
    uint32_t filled_rows; /* how many vertices have arcs */
} adj_walk;

/* Rows in pieces, level by level. A launch sweeps the task's `count` levels. */
typedef struct adj_sweep {
    const adj_piece *pieces;
    const uint64_t *level_starts; /* among the pieces */
    const uint32_t *levels;       /* of the vertices */
    uint32_t *arrivals;           /* zeros, one for each piece */
    uint32_t *barrier;            /* zero */
    uint32_t first_level;
    int direction;
    /* In an undirected graph neighbours are a level apart at most, so two bits of each tell. */
    bool short_levels;
} adj_sweep;

/* For a neighbour of a vertex that is one level from `level`. */
ADJ_INLINE bool adj_is_in_level(const adj_sweep *sweep, uint32_t u, uint32_t level) {
    if (!sweep->short_levels) return sweep->levels[u] == level;
    return ((sweep->levels[u / 16] >> u % 16 * 2) - level) % 4 == 0;
}

/* A panel is this many consecutive arcs, whose values fit a cache. */
#define ADJ_PANEL_CHUNKS 16U
#define ADJ_PANEL_ARCS (ADJ_PANEL_CHUNKS * ADJ_CHUNK_ARCS)

/* The arcs of one panel that lead into one band. */
typedef struct __attribute__((aligned(8))) adj_strip {
    uint32_t start;        /* in band order */
    uint16_t place, count; /* in the panel's copy of its strips */
} adj_strip;

/* A strip may be copied in whole, aligned groups of four values, so the copy leaves room for them.
 */
ADJ_INLINE uint32_t adj_quads_of(adj_strip strip) {
    return strip.count ? (strip.start % 4 + strip.count + 3) / 4 : 0;
}

#define ADJ_MOST_BANDS 1024U
#define ADJ_MOST_PLACES(bands) (ADJ_PANEL_ARCS + 6 * (size_t)(bands))

/* A walk's arcs in order of their neighbours' bands, which are ranges of 2^bits vertices. A gather
 * maps them in that order, then copies each panel's values together and folds them row by row. */
typedef struct adj_bands {
    const uint32_t *starts;    /* of each band, and the end */
    const uint16_t *neighbors; /* from the first vertex of their band */
    const void *weights;
    void *values;            /* NULL for a gather that does not use bands */
    const adj_strip *strips; /* for each panel, one for each band */
    const uint16_t *places;  /* in the walk's order: each arc's in its panel's copy */
    uint32_t count, bits;
    uint32_t most_places; /* that any panel's copy has */
} adj_bands;

#define ADJ_SUITS_BANDS(value_size) ((value_size) == 4 || (value_size) == 8)

enum { ADJ_FOLD_ARCS, ADJ_FINISH_ROWS, ADJ_MAP_BANDS, ADJ_FOLD_PANELS }; /* a gather's phases */

typedef struct adj_task {
    adj_graph_view graph;
    adj_walk walk;
    uint64_t count;   /* of elements, vertices or sources */
    uint32_t columns; /* of a gather */
    uint32_t phase;   /* of a schedule that takes several launches */
    void *partials;   /* the schedule's scratch */
    void *result;     /* of a reduction, in device memory */
    union {
        adj_search search;
        adj_sweep sweep;
        adj_bands bands;
    };
} adj_task;

ADJ_INLINE uint64_t adj_walk_position(adj_walk walk, uint64_t arc) {
    return walk.positions ? walk.positions[arc] : arc;
}

ADJ_INLINE double adj_walk_weight(const adj_task *task, uint64_t arc) {
    adj_graph_view walked = task->graph;
    walked.weights = task->walk.weights;
    return adj_weight(walked, arc);
}

/* The band of the arc that is `position`th in band order. */
ADJ_INLINE uint32_t adj_band_at(const adj_bands *bands, uint32_t position) {
    uint32_t low = 0, high = bands->count - 1;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (bands->starts[middle + 1] <= position)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* A row that crosses chunks leaves a partial total in each: the head of the chunk where it ends,
 * and the tail of every chunk before that. This is the index of one in a gather's `partials`. */
ADJ_INLINE uint64_t adj_partial_index(uint64_t chunk, bool tail, uint32_t columns,
                                      uint32_t column) {
    return (chunk * 2 + tail) * columns + column;
}

/* The first chunk of the row that ends in `chunk`'s head, or `chunk` itself if no row does. */
ADJ_INLINE uint64_t adj_head_origin(adj_walk walk, uint64_t chunk) {
    uint32_t v = walk.rows[walk.chunk_rows[chunk]];
    if (walk.offsets[v + 1] > (chunk + 1) * ADJ_CHUNK_ARCS) return chunk;
    return walk.offsets[v] / ADJ_CHUNK_ARCS;
}

#ifndef __CUDACC_RTC__

typedef enum adj_form {
    ADJ_FORM_ELEMENT,
    ADJ_FORM_VERTEX,
    ADJ_FORM_REDUCE,
    ADJ_FORM_EDGE,
    ADJ_FORM_GATHER,
    ADJ_FORM_GATHER_COLUMNS,
    ADJ_FORM_FRONTIER,
    ADJ_FORM_PRIORITY,
    ADJ_FORM_TRAVERSAL,
    ADJ_FORM_SWEEP,
    ADJ_FORM_INTERSECT,
    ADJ_FORM_TALLY,
} adj_form;

/* Runs items [begin, end) on this thread: elements, vertices, chunks, arcs in band order, or those
 * of a batch. `out` takes a reduction's value, or is a panel's copy or the batch. */
typedef void adj_host_run(const adj_task *task, const void *args, uint64_t begin, uint64_t end,
                          void *out);
typedef void adj_host_combine(void *total, const void *value);
/* A NULL total stands for the kernel's zero. */
typedef void adj_host_finish(const adj_task *task, const void *args, uint32_t v, uint32_t column,
                             const void *total);

/* A user's code after macro expansion. */
typedef struct adj_text {
    const char *code, *file;
    int line;
    int order; /* within its translation unit */
    const struct adj_text *next;
} adj_text;

typedef struct adj_kernel_source {
    adj_text rules;
    adj_text *const *shared; /* all ADJ_SHARED blocks of its translation unit, in no order */
    size_t args_size;
    bool is_c;
    bool checked;  /* by the CPU back end */
    void *entries; /* the CUDA back end's, as compiled so far */
} adj_kernel_source;

typedef struct adj_kernel {
    const char *name;
    adj_form form;
    size_t value_size; /* of a reduction or a gather */
    adj_host_run *run;
    adj_host_combine *combine;
    adj_host_finish *finish;
    const char *(*map_text)(void); /* a gather's `map`, which tells what it needs of an arc */
    const void *const *compiled;   /* points to the __global__ function of a built-in kernel */
    adj_kernel_source *source;     /* of a user's kernel */
} adj_kernel;

#endif
#endif
