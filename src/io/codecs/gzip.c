#include "io/codecs/codec.h"

#ifdef ADJ_WITH_ZLIB
#define ZLIB_CONST
#include <zlib.h>

#define FUNCTIONS(X) \
    X(inflateInit2_) X(inflate) X(inflateEnd) X(deflateInit2_) X(deflate) X(deflateEnd)

static struct {
    FUNCTIONS(ADJ_FUNCTION_POINTER)
} zlib;

static adj_shared_library library = {.purpose = "a gzip file",
                                     .files = (const char *const[]){"libz.so.1", NULL},
                                     .symbols =
                                         (const char *const[]){FUNCTIONS(ADJ_FUNCTION_NAME) NULL},
                                     .addresses = &zlib};

/* The added 16 asks for gzip's header and checksum instead of zlib's. */
enum { WINDOW_BITS = MAX_WBITS + 16, MEMORY_LEVEL = 8, LEVEL = 4 };

static bool start(void *decoder) {
    return zlib.inflateInit2_(decoder, WINDOW_BITS, ZLIB_VERSION, sizeof(z_stream)) == Z_OK;
}

static adj_codec_result step(void *decoder, adj_codec_buffers *buffers) {
    z_stream *stream = decoder;
    stream->next_in = (const Bytef *)buffers->from;
    stream->avail_in = (uInt)buffers->from_bytes;
    stream->next_out = (Bytef *)buffers->to;
    stream->avail_out = (uInt)buffers->to_bytes;
    int result = zlib.inflate(stream, Z_NO_FLUSH);
    buffers->from_bytes = stream->avail_in;
    buffers->to_bytes = stream->avail_out;
    if (result == Z_OK || result == Z_BUF_ERROR) return ADJ_CODEC_GOING;
    if (result == Z_STREAM_END) return ADJ_CODEC_ENDED;
    return result == Z_MEM_ERROR ? ADJ_CODEC_NO_MEMORY : ADJ_CODEC_DAMAGED;
}

static void end(void *decoder) { zlib.inflateEnd(decoder); }

static size_t pack(char *to, const char *from, size_t size) {
    z_stream stream = {.next_in = (const Bytef *)from,
                       .avail_in = (uInt)size,
                       .next_out = (Bytef *)to,
                       .avail_out = (uInt)adj_packed_bound(size)};
    if (zlib.deflateInit2_(&stream, LEVEL, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL,
                           Z_DEFAULT_STRATEGY, ZLIB_VERSION, sizeof stream) != Z_OK)
        return 0;
    size_t packed = zlib.deflate(&stream, Z_FINISH) == Z_STREAM_END ? stream.total_out : 0;
    zlib.deflateEnd(&stream);
    return packed;
}

const adj_codec adj_gzip = {.name = "gzip",
                            .library = &library,
                            .decoder_bytes = sizeof(z_stream),
                            .start = start,
                            .step = step,
                            .end = end,
                            .pack = pack};
#else
const adj_codec adj_gzip = {.name = "gzip", .package = "zlib1g-dev"};
#endif
