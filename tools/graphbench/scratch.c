#include "graphbench/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NAME_BYTES = 32 };

/* Global, because a signal handler needs them. */
static const char *place = "/dev/shm";
static char folder[PATH_MAX], file[PATH_MAX + NAME_BYTES];
static volatile sig_atomic_t running_program;

void scratch_place(const char *directory) { place = directory; }

const char *scratch_folder(void) { return folder; }

const char *scratch_second_path(const char *extension) {
    static char second[sizeof file];
    snprintf(second, sizeof second, "%s/second%s", folder, extension);
    return second;
}

/* Unlike readdir(), these calls are safe in a signal handler. */
void scratch_clear(void) {
    int directory = *file ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (directory < 0) return;
    struct dirent64 entries[8];
    /* NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c,cert-msc54-cpp): a bare system call */
    for (ssize_t bytes; (bytes = getdents64(directory, entries, sizeof entries)) > 0;) {
        for (ssize_t at = 0; at < bytes;) {
            const struct dirent64 *entry = (const void *)((const char *)entries + at);
            unlinkat(directory, entry->d_name, 0);
            at += entry->d_reclen;
        }
    }
    close(directory);
}

static void remove_folder(void) {
    scratch_clear();
    rmdir(folder);
}

/* A file left in tmpfs would hold on to gigabytes of memory. */
static void remove_and_end(int number) {
    if (running_program && !kill(running_program, SIGKILL)) waitpid(running_program, NULL, 0);
    remove_folder();
    signal(number, SIG_DFL);
    raise(number);
}

static fault make_folder(void) {
    snprintf(folder, sizeof folder, "%s/graphbench-XXXXXX", place);
    if (!mkdtemp(folder))
        return fault_of("%s: %s; name another place with --scratch", place, strerror(errno));
    atexit(remove_folder);
    static const int endings[] = {SIGHUP, SIGINT,  SIGTERM, SIGPIPE,
                                  SIGBUS, SIGALRM, SIGABRT, SIGSEGV};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        struct sigaction before;
        if (!sigaction(endings[i], NULL, &before) && before.sa_handler == SIG_DFL)
            signal(endings[i], remove_and_end);
    }
    return NULL;
}

fault scratch_path(const char *extension, const char **path) {
    fault cause = *file ? NULL : make_folder();
    if (!cause) snprintf(file, sizeof file, "%s/graph%s", folder, extension);
    *path = file;
    return cause;
}

fault scratch_run(const char *const arguments[], const char *output) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output, O_WRONLY | O_CREAT | O_TRUNC,
                                     0600);
    pid_t child = 0;
    int status = 0;
    int error = posix_spawnp(&child, *arguments, &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    running_program = error ? 0 : child;
    if (!error && waitpid(child, &status, 0) < 0) error = errno;
    running_program = 0;
    if (error) return fault_of("%s could not be run: %s", *arguments, strerror(error));
    return status ? fault_of("%s failed", *arguments) : NULL;
}

fault scratch_read(const char *path, char **bytes, uint64_t *size) {
    *bytes = NULL;
    FILE *stream = fopen(path, "rbe");
    struct stat status;
    bool whole = stream && !fstat(fileno(stream), &status);
    if (whole) {
        *size = (uint64_t)status.st_size;
        *bytes = host_allocate_zeros(*size + 1, 1);
        whole = fread(*bytes, 1, *size, stream) == *size;
    }
    fault cause = whole ? NULL : fault_of("%s: %s", path, strerror(errno));
    if (stream) fclose(stream);
    return cause;
}
