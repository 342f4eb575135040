#include "support/programs.h"

#include "support/backends.h"
#include "support/check.h"

#include <errno.h>
#include <limits.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

const char *program_path(const char *name) {
    static char path[PATH_MAX];
    ssize_t length = readlink("/proc/self/exe", path, sizeof path - 1);
    CHECK(length > 0, "cannot find the test program: %s", strerror(errno));
    path[length] = '\0';
    char *base = strrchr(path, '/') + 1;
    snprintf(base, sizeof path - (size_t)(base - path), "%s", name);
    return path;
}

static bool sets(const char *setting, const char *prefix) {
    return strncmp(setting, prefix, strlen(prefix)) == 0;
}

/* BXFI_MAP marks a Criterion worker, and would make a child take itself for one. */
static char **child_environment(void) {
    static char device[64];
    size_t count = 0, kept = 0;
    while (environ[count]) count++;
    char **settings = allocate(count + 2, sizeof *settings);
    for (size_t i = 0; i < count; i++) {
        bool replaced = current_device() && sets(environ[i], "ADJ_DEVICE=");
        if (!replaced && !sets(environ[i], "BXFI_MAP=")) settings[kept++] = environ[i];
    }
    if (current_device()) {
        snprintf(device, sizeof device, "ADJ_DEVICE=%s", current_device());
        settings[kept] = device;
    }
    return settings;
}

/* Closes the file and gives its text in place of `previous`. */
static char *take_text(FILE *file, char *previous) {
    free(previous);
    CHECK_EQUAL(fseek(file, 0, SEEK_END), 0);
    size_t size = (size_t)ftell(file);
    char *text = allocate(size + 1, 1);
    CHECK_EQUAL(fseek(file, 0, SEEK_SET), 0);
    CHECK_EQUAL(fread(text, 1, size, file), size);
    CHECK_EQUAL(fclose(file), 0);
    return text;
}

program_result run_program(const char *input, const char *const *arguments) {
    static char *out, *err;

    /* Files, unlike pipes, cannot fill up and stall the child. */
    FILE *streams[] = {tmpfile(), tmpfile(), tmpfile()};
    posix_spawn_file_actions_t actions;
    CHECK_EQUAL(posix_spawn_file_actions_init(&actions), 0);
    for (int i = 0; i < 3; i++) {
        CHECK(streams[i], "cannot make a temporary file: %s", strerror(errno));
        CHECK_EQUAL(posix_spawn_file_actions_adddup2(&actions, fileno(streams[i]), i), 0);
    }
    if (input) fputs(input, streams[STDIN_FILENO]);
    CHECK_EQUAL(fseek(streams[STDIN_FILENO], 0, SEEK_SET), 0);

    pid_t child;
    const char *path = program_path(arguments[0]);
    char **environment = child_environment();
    int error = posix_spawn(&child, path, &actions, NULL, (char *const *)arguments, environment);
    free(environment);
    posix_spawn_file_actions_destroy(&actions);
    CHECK(!error, "cannot run %s: %s", path, strerror(error));

    int status = 0;
    while (waitpid(child, &status, 0) < 0) CHECK(errno == EINTR, "waitpid: %s", strerror(errno));
    CHECK_EQUAL(fclose(streams[STDIN_FILENO]), 0);
    out = take_text(streams[STDOUT_FILENO], out);
    err = take_text(streams[STDERR_FILENO], err);
    return (program_result){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out,
                            err};
}

void check_exit(const char *file, int line, program_result result, int expected) {
    if (result.status != expected)
        fail_at(file, line, "exit status %d, not %d: %s", result.status, expected, result.err);
}
