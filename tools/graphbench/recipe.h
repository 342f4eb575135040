/* The benchmark's inputs. Each depends on its name and seed alone, never on the thread count. */
#ifndef GRAPHBENCH_RECIPE_H
#define GRAPHBENCH_RECIPE_H

#include "graphbench/host.h"

typedef enum recipe_family {
    RECIPE_KRON,    /* kronS: Graph500's R-MAT, 2^S vertices, 16 records a vertex, ids scrambled */
    RECIPE_URAND,   /* urandS: the same counts, with uniform ends */
    RECIPE_ROAD,    /* roadW: a W by W grid with 30% of its edges left out */
    RECIPE_STAR,    /* starS: vertex 0 with an edge to each of 2^S others */
    RECIPE_REGULAR, /* Nk: N thousand vertices, each with 16 records to uniform targets */
    RECIPE_PATH,    /* pathS: 2^S edges in a row */
    RECIPE_BIPARTITE, /* bipS: kron's counts, from users to the last 16th, some of it popular */
    RECIPE_MESH,      /* meshW: a whole W by W by W grid */
    RECIPE_WEB,       /* webS: kron's counts, mostly between near ids, and grouped by source */
    RECIPE_FILE,      /* a name with a slash: the edges of the user's file */
    RECIPE_LENGTH,    /* 2^N, 2^N+M or N: no graph, but the length of vectors */
} recipe_family;

typedef struct recipe {
    recipe_family family;
    uint64_t size; /* the scale, the width, the vertices or the length */
    uint64_t seed;
} recipe;

/* A graph's edges in the order they were drawn, repeats and self-loops included. */
typedef struct edge_records {
    uint32_t vertex_count;
    uint64_t count;
    uint32_t *sources, *targets;
} edge_records;

/* False if `name` is no input's, or its size is out of range. */
bool recipe_parse(const char *name, uint64_t seed, recipe *parsed);

/* Gives no records for a file or a length. */
edge_records records_generate(recipe graph);
void records_free(edge_records *records);

/* The same memory, with every record turned round. */
static inline edge_records records_reversed(const edge_records *records) {
    return (edge_records){records->vertex_count, records->count, records->targets,
                          records->sources};
}

/* KRON_BLOCK records of a kron input from `first` on, which may lie past its usual count. */
enum { KRON_BLOCK = 64 };
void records_draw_kron(recipe graph, uint64_t first, uint32_t *sources, uint32_t *targets);

/* The number of vertices that some record names. */
uint32_t records_named_vertices(const edge_records *records);

/* Where searches start: for each k, the first vertex at or after k * vertices / SEARCHES that has
 * an edge to another, which if `directed` must leave it. If there is none, the last vertex. */
enum { SEARCHES = 4 };
void records_choose_sources(const edge_records *records, bool directed, uint32_t sources[SEARCHES]);

/* An edge's weight, 1 to 255, the same in both directions. */
static inline uint32_t pair_weight(uint64_t u, uint64_t v) {
    return (uint32_t)(splitmix(u < v ? u << 32 | v : v << 32 | u) % 255) + 1;
}

/* Elements of the two vector operands: whole numbers below 1024, so that sums are exact. */
static inline float operand_x(uint64_t seed, uint64_t i) {
    return (float)(int32_t)(splitmix(splitmix(seed) + i) >> 54);
}
static inline float operand_y(uint64_t seed, uint64_t i) {
    return (float)(int32_t)(splitmix(splitmix(seed) + i) & 1023);
}

/* Below 2^22: few are equal, yet x * y + 2 * z is exact. */
static inline float operand_z(uint64_t seed, uint64_t i) {
    return (float)(int32_t)(splitmix(splitmix(seed) + i) >> 10 & 0x3fffff);
}

/* A new vector of one operand, for free(). */
typedef enum operand { OPERAND_X, OPERAND_Y, OPERAND_Z, OPERANDS } operand;
float *operand_generate(recipe length, operand which);

#endif
