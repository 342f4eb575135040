/* Failing the library's system calls. The linker sends read, pread, write, pwrite, fsync, rename
 * and renameat2 through io_faults.c. Only calls on standard input and on files in the scratch
 * folder are counted, so the test runner and the GPU's runtime go undisturbed. */
#ifndef TESTS_CORE_IO_FAULTS_H
#define TESTS_CORE_IO_FAULTS_H

typedef enum io_call { IO_READ, IO_WRITE, IO_SYNC, IO_RENAME } io_call;

/* Makes the nth call of this kind from now, counted from 1, fail with `error`. Reads and writes
 * also become short, so that a small file takes many, and the fault can fall anywhere in it. */
void fail_io(io_call kind, unsigned nth, int error);

/* Ends that, and says whether the call came. */
bool restore_io(void);

#endif
