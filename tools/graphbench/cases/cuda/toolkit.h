/* Loading the toolkit's libraries on first use, so that graphbench starts without them. */
#ifndef GRAPHBENCH_TOOLKIT_H
#define GRAPHBENCH_TOOLKIT_H

#include "graphbench/host.h"

/* For a list of functions, as a macro that applies its argument to each: a struct member that
 * points to one, and its name. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a declarator */
#define TOOLKIT_POINTER(function) typeof(function) *function;
#define TOOLKIT_NAME(function) #function,

/* Fills a struct of function pointers from lib`name`.so.`major`. The names end with NULL. */
fault toolkit_load(const char *name, int major, const char *const *functions, void *pointers);

#endif
