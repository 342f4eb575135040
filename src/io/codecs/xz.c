#include "io/codecs/codec.h"

#ifdef ADJ_WITH_LZMA
#include <lzma.h>

#define FUNCTIONS(X) X(lzma_stream_decoder) X(lzma_code) X(lzma_end)

static struct {
    FUNCTIONS(ADJ_FUNCTION_POINTER)
} lzma;

static adj_shared_library library = {.purpose = "an xz file",
                                     .files = (const char *const[]){"liblzma.so.5", NULL},
                                     .symbols =
                                         (const char *const[]){FUNCTIONS(ADJ_FUNCTION_NAME) NULL},
                                     .addresses = &lzma};

static bool start(void *decoder) {
    return lzma.lzma_stream_decoder(decoder, UINT64_MAX, LZMA_TELL_UNSUPPORTED_CHECK) == LZMA_OK;
}

static adj_codec_result step(void *decoder, adj_codec_buffers *buffers) {
    lzma_stream *stream = decoder;
    stream->next_in = (const uint8_t *)buffers->from;
    stream->avail_in = buffers->from_bytes;
    stream->next_out = (uint8_t *)buffers->to;
    stream->avail_out = buffers->to_bytes;
    lzma_ret result = lzma.lzma_code(stream, LZMA_RUN);
    buffers->from_bytes = stream->avail_in;
    buffers->to_bytes = stream->avail_out;
    if (result == LZMA_OK || result == LZMA_BUF_ERROR) return ADJ_CODEC_GOING;
    if (result == LZMA_STREAM_END) return ADJ_CODEC_ENDED;
    return result == LZMA_MEM_ERROR ? ADJ_CODEC_NO_MEMORY : ADJ_CODEC_DAMAGED;
}

static void end(void *decoder) { lzma.lzma_end(decoder); }

const adj_codec adj_xz = {.name = "xz",
                          .library = &library,
                          .decoder_bytes = sizeof(lzma_stream),
                          .start = start,
                          .step = step,
                          .end = end};
#else
const adj_codec adj_xz = {.name = "xz", .package = "liblzma-dev"};
#endif
