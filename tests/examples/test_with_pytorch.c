/* The Python example, where python3 has PyTorch. */
#include "support/support.h"

#include <limits.h>

/* Gives the exit status, and the last line of output. */
static int run_python(const char *arguments, char line[256]) {
    char command[2 * PATH_MAX];
    snprintf(command, sizeof command, "ADJ_DEVICE=%s python3 %s 2>&1", current_device(), arguments);
    /* NOLINTNEXTLINE(cert-env33-c,bugprone-command-processor): the shell finds python3 */
    FILE *output = popen(command, "r");
    CHECK(output, "cannot run %s", command);
    for (*line = '\0'; fgets(line, 256, output);) continue;
    return pclose(output);
}

Test(with_pytorch, shares_the_karate_clubs_ranks) {
    char line[256], arguments[PATH_MAX + 128];
    snprintf(arguments, sizeof arguments, "examples/with_pytorch.py '%s' datasets/karate.txt",
             program_path("libadjacent.so"));
    char probe[PATH_MAX + 128];
    bool ran = false;
    EACH_DEVICE(device) {
        /* Python cannot load a library that was built with a sanitizer. */
        snprintf(probe, sizeof probe,
                 "-c 'import ctypes, sys, torch; ctypes.CDLL(sys.argv[1]); assert %s' '%s'",
                 on_gpu() ? "torch.cuda.is_available()" : "True", program_path("libadjacent.so"));
        if (run_python(probe, line)) continue;
        ran = true;
        CHECK(!run_python(arguments, line), "%s", line);
        CHECK_CONTAINS(line, "top index 33, rank 0.100919", on_gpu() ? "on cuda" : "on cpu");
    }
    if (!ran) cr_skip_test("needs a python3 that has PyTorch and can load the library");
}
