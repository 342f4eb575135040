#include "core/host_memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

void *adj_host_pages(size_t size) {
    enum { CACHE_LINE = 64 };
    bool large = size >= ADJ_HUGE_PAGE / 2;
    void *memory = NULL;
    if (posix_memalign(&memory, large ? ADJ_HUGE_PAGE : CACHE_LINE, size)) return NULL;
    if (large) (void)madvise(memory, size, MADV_HUGEPAGE); /* only a hint */
    return memory;
}

/* The number after `key` on the file's first line that starts with it; `otherwise` if none. */
static uint64_t read_number(const char *path, const char *key, uint64_t otherwise) {
    FILE *file = fopen(path, "re");
    if (!file) return otherwise;
    char line[128], *end;
    while (fgets(line, sizeof line, file)) {
        if (strncmp(line, key, strlen(key)) != 0) continue;
        uint64_t number = strtoull(line + strlen(key), &end, 10);
        if (end > line + strlen(key)) otherwise = number;
        break;
    }
    (void)fclose(file);
    return otherwise;
}

uint64_t adj_host_room(void) {
    const uint64_t plenty = UINT64_MAX >> 12;
    uint64_t kibibytes = read_number("/proc/meminfo", "MemAvailable:", plenty) +
                         read_number("/proc/meminfo", "SwapFree:", 0);
    /* A container sees its own group at the root. Cached files there can be dropped. */
    uint64_t limit = read_number("/sys/fs/cgroup/memory.max", "", plenty);
    uint64_t used = read_number("/sys/fs/cgroup/memory.stat", "anon ", 0) +
                    read_number("/sys/fs/cgroup/memory.stat", "shmem ", 0);
    uint64_t in_group = used < limit ? limit - used : 0;
    return in_group < kibibytes << 10 ? in_group : kibibytes << 10;
}

bool adj_host_can_give(size_t size) {
    enum { TOO_FEW_TO_ASK = 64 << 20 };
    return size < TOO_FEW_TO_ASK || size <= adj_host_room();
}
