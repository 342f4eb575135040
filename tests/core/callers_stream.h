/* A CUDA program's own use of a stream. Each call returns CUDA's status. */
#ifndef TESTS_CORE_CALLERS_STREAM_H
#define TESTS_CORE_CALLERS_STREAM_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The stream is not ordered with the default stream, so only work enqueued on it is in order. */
int create_stream(int ordinal, void **stream);
int destroy_stream(void *stream);

/* Enqueues a kernel that idles and then stores `value`, which work out of order would miss. */
int store_late(void *stream, int32_t *element, int32_t value);

/* Copies an element to the host on the stream, and waits. */
int fetch(void *stream, const int32_t *element, int32_t *value);

/* Gives NULL on failure. */
void *allocate_in_stream(void *stream, size_t size);
int release_in_stream(void *stream, void *memory);

int wait_for_device(void);

/* One thread of the current GPU that spins on a stream of its own. It gives up after `patience_ms`
 * without a keep_spinning(), which is what a call that waits for it brings about. */
typedef struct spinner spinner;
spinner *start_spinner(unsigned patience_ms); /* NULL on failure */
bool keep_spinning(spinner *running);         /* false if it has given up */
int stop_spinner(spinner *running);

#ifdef __cplusplus
}
#endif
#endif
