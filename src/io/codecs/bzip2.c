#include "io/codecs/codec.h"

#ifdef ADJ_WITH_BZLIB
#include <bzlib.h>

#define FUNCTIONS(X) X(BZ2_bzDecompressInit) X(BZ2_bzDecompress) X(BZ2_bzDecompressEnd)

static struct {
    FUNCTIONS(ADJ_FUNCTION_POINTER)
} bzlib;

static adj_shared_library library = {.purpose = "a bzip2 file",
                                     .files = (const char *const[]){"libbz2.so.1", NULL},
                                     .symbols =
                                         (const char *const[]){FUNCTIONS(ADJ_FUNCTION_NAME) NULL},
                                     .addresses = &bzlib};

static bool start(void *decoder) { return bzlib.BZ2_bzDecompressInit(decoder, 0, 0) == BZ_OK; }

static adj_codec_result step(void *decoder, adj_codec_buffers *buffers) {
    bz_stream *stream = decoder;
    stream->next_in = (char *)buffers->from;
    stream->avail_in = (unsigned)buffers->from_bytes;
    stream->next_out = buffers->to;
    stream->avail_out = (unsigned)buffers->to_bytes;
    int result = bzlib.BZ2_bzDecompress(stream);
    buffers->from_bytes = stream->avail_in;
    buffers->to_bytes = stream->avail_out;
    if (result == BZ_OK) return ADJ_CODEC_GOING;
    if (result == BZ_STREAM_END) return ADJ_CODEC_ENDED;
    return result == BZ_MEM_ERROR ? ADJ_CODEC_NO_MEMORY : ADJ_CODEC_DAMAGED;
}

static void end(void *decoder) { bzlib.BZ2_bzDecompressEnd(decoder); }

const adj_codec adj_bzip2 = {.name = "bzip2",
                             .library = &library,
                             .decoder_bytes = sizeof(bz_stream),
                             .start = start,
                             .step = step,
                             .end = end};
#else
const adj_codec adj_bzip2 = {.name = "bzip2", .package = "libbz2-dev"};
#endif
