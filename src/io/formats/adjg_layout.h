/* What the reader and the writer of .adjg share. docs/adjg.md gives the meaning of each field. */
#ifndef ADJ_IO_FORMATS_ADJG_LAYOUT_H
#define ADJ_IO_FORMATS_ADJG_LAYOUT_H

#include "core/scope.h"

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "sections are copied as they are");

#define ADJG_MAGIC "\211ADJG\r\n\032"

enum {
    ADJG_VERSION = 1,
    ADJG_ALIGNMENT = 64,
    ADJG_BLOCK_BYTES = 4096,
    ADJG_MOST_ID_WIDTH = 20,
    ADJG_MOST_ATTRIBUTES = 4096,
    ADJG_MOST_CATALOG_BYTES = 1 << 20,
};

enum adjg_flag {
    ADJG_DIRECTED = 1,
    ADJG_FLOAT_WEIGHTS = 2,
    ADJG_DOUBLE_WEIGHTS = 4,
    ADJG_IDS = 8,
    ADJG_UNSIGNED_IDS = 16,
    ADJG_ID_ORDER = 32,
    ADJG_NAMES = 64,
    ADJG_ALL_FLAGS = 127,
};

typedef struct adjg_header {
    char magic[8];
    uint32_t version, flags;
    uint64_t arcs, self_loops, name_bytes;
    uint32_t vertices, id_width, unread_columns, catalog_bytes;
    uint64_t checksum;
} adjg_header;

static_assert(sizeof(adjg_header) == ADJG_ALIGNMENT, "the header has no gaps");

/* An attribute in the catalog. Its name and a NUL follow. */
typedef struct adjg_entry {
    uint32_t domain, type, columns;
} adjg_entry;

/* The graph's own sections, in the file's order. The attributes' follow. */
typedef enum adjg_part {
    ADJG_PART_OFFSETS,
    ADJG_PART_WEIGHTS, /* before the neighbours, whose check needs them */
    ADJG_PART_NEIGHBORS,
    ADJG_PART_IDS,
    ADJG_PART_ID_ORDER,
    ADJG_PART_NAME_OFFSETS,
    ADJG_PART_NAME_BYTES,
    ADJG_PARTS,
} adjg_part;

/* A section's size, before padding: `count` items of `size` bytes. If that is 0, it is absent. */
typedef struct adjg_extent {
    uint64_t count, size;
} adjg_extent;

adjg_extent adj_adjg_extent(const adjg_header *header, adjg_part part);

static inline uint64_t adjg_padded(uint64_t bytes) {
    return (bytes + ADJG_ALIGNMENT - 1) / ADJG_ALIGNMENT * ADJG_ALIGNMENT;
}

/* Must come before the two below. True if the scope is still sound. */
bool adj_adjg_load_hash(adj_scope *scope);

/* What belongs in the header's `checksum`. The catalog includes its padding. */
uint64_t adj_adjg_header_checksum(const adjg_header *header, const char *catalog);

/* The share in the file's checksum of bytes that start a block, at `position` in the file. */
uint64_t adj_adjg_checksum(const char *bytes, size_t size, uint64_t position);

#endif
