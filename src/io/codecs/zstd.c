#include "io/codecs/codec.h"

#ifdef ADJ_WITH_ZSTD
#include <zstd.h>
#include <zstd_errors.h>

/* clang-format off */
#define FUNCTIONS(X)          \
    X(ZSTD_createDCtx)        \
    X(ZSTD_DCtx_setParameter) \
    X(ZSTD_decompressStream)  \
    X(ZSTD_freeDCtx)          \
    X(ZSTD_createCCtx)        \
    X(ZSTD_CCtx_setParameter) \
    X(ZSTD_compress2)         \
    X(ZSTD_freeCCtx)          \
    X(ZSTD_getErrorCode)
/* clang-format on */

static struct {
    FUNCTIONS(ADJ_FUNCTION_POINTER)
} zstd;

static adj_shared_library library = {.purpose = "a zstd file",
                                     .files = (const char *const[]){"libzstd.so.1", NULL},
                                     .symbols =
                                         (const char *const[]){FUNCTIONS(ADJ_FUNCTION_NAME) NULL},
                                     .addresses = &zstd};

/* Large data sets are often packed with --long=31, which decoders refuse by default. */
enum { MOST_WINDOW_BITS = 31 };

static bool start(void *decoder) {
    ZSTD_DCtx *context = *(ZSTD_DCtx **)decoder = zstd.ZSTD_createDCtx();
    if (context) zstd.ZSTD_DCtx_setParameter(context, ZSTD_d_windowLogMax, MOST_WINDOW_BITS);
    return context;
}

static adj_codec_result step(void *decoder, adj_codec_buffers *buffers) {
    ZSTD_inBuffer from = {buffers->from, buffers->from_bytes, 0};
    ZSTD_outBuffer to = {buffers->to, buffers->to_bytes, 0};
    size_t result = zstd.ZSTD_decompressStream(*(ZSTD_DCtx **)decoder, &to, &from);
    buffers->from_bytes -= from.pos;
    buffers->to_bytes -= to.pos;
    ZSTD_ErrorCode error = zstd.ZSTD_getErrorCode(result);
    if (!error) return result ? ADJ_CODEC_GOING : ADJ_CODEC_ENDED;
    if (error == ZSTD_error_frameParameter_windowTooLarge) return ADJ_CODEC_WINDOW_TOO_LARGE;
    return error == ZSTD_error_memory_allocation ? ADJ_CODEC_NO_MEMORY : ADJ_CODEC_DAMAGED;
}

static void end(void *decoder) { zstd.ZSTD_freeDCtx(*(ZSTD_DCtx **)decoder); }

static size_t pack(char *to, const char *from, size_t size) {
    ZSTD_CCtx *context = zstd.ZSTD_createCCtx();
    if (!context) return 0;
    zstd.ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    size_t packed = zstd.ZSTD_compress2(context, to, adj_packed_bound(size), from, size);
    zstd.ZSTD_freeCCtx(context);
    return zstd.ZSTD_getErrorCode(packed) ? 0 : packed;
}

const adj_codec adj_zstd = {.name = "zstd",
                            .library = &library,
                            .decoder_bytes = sizeof(ZSTD_DCtx *),
                            .start = start,
                            .step = step,
                            .end = end,
                            .pack = pack};
#else
const adj_codec adj_zstd = {.name = "zstd", .package = "libzstd-dev"};
#endif
