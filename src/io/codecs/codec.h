/* Compression formats. Each is a library that is loaded on first use, since linking them all would
 * cost every program's start some milliseconds. */
#ifndef ADJ_IO_CODECS_CODEC_H
#define ADJ_IO_CODECS_CODEC_H

#include "core/shared_library.h"

/* What is left of a step's input and of its room for output; neither is above 1 GiB. */
typedef struct adj_codec_buffers {
    const char *from;
    size_t from_bytes;
    char *to;
    size_t to_bytes;
} adj_codec_buffers;

typedef enum adj_codec_result {
    ADJ_CODEC_GOING,
    ADJ_CODEC_ENDED, /* a member has ended, and its checksum is right */
    ADJ_CODEC_DAMAGED,
    ADJ_CODEC_NO_MEMORY,
    ADJ_CODEC_WINDOW_TOO_LARGE,
} adj_codec_result;

typedef struct adj_codec {
    const char *name;
    const char *package;         /* Debian's, with the library's header */
    adj_shared_library *library; /* NULL, with all below, if the build lacked that header */

    /* A decoder of one member is `decoder_bytes` of zeros until it is started. */
    size_t decoder_bytes;
    bool (*start)(void *decoder); /* false if memory is short */
    adj_codec_result (*step)(void *decoder, adj_codec_buffers *buffers);
    void (*end)(void *decoder);

    /* Optional. Makes a whole member in adj_packed_bound(size) bytes at `to`, and returns its size,
     * or 0 if memory is short. Threads may call it at once. */
    size_t (*pack)(char *to, const char *from, size_t size);
} adj_codec;

extern const adj_codec adj_gzip, adj_zstd, adj_bzip2, adj_xz;

/* Above both deflateBound() and ZSTD_compressBound(). */
static inline size_t adj_packed_bound(size_t size) { return size + size / 128 + 1024; }

/* Loads the codec's library, for the file of that name. True if the scope is still sound. */
static inline bool adj_load_codec(adj_scope *scope, const adj_codec *codec, const char *file) {
    if (codec->library) return adj_load_library(scope, codec->library);
    adj_fail(scope, ADJ_ERROR_LIBRARY, "%s: this build has no %s; install %s and build again", file,
             codec->name, codec->package);
    return false;
}

/* For a list X(function) of a library's functions: a struct's members, and their names. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a declarator */
#define ADJ_FUNCTION_POINTER(function) typeof(function) *function;
#define ADJ_FUNCTION_NAME(function) #function,

#endif
