#ifndef ADJ_CORE_HOST_MEMORY_H
#define ADJ_CORE_HOST_MEMORY_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { ADJ_HUGE_PAGE = 2 << 20 };

/* malloc(), but aligned to 64 bytes, and from 1 MiB on in huge pages, which fault in and pin
 * several times faster. */
void *adj_host_pages(size_t size);

/* The bytes that the process could still use, by the system and by its control group. */
uint64_t adj_host_room(void);

/* The system grants more than it has, and kills the process that then uses it. */
bool adj_host_can_give(size_t size);

#ifdef __cplusplus
}
#endif
#endif
