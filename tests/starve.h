/* starve.h: make the allocations of a job fail, one in each run.
 *
 * The linker sends all calls of malloc and its kin here: pith's, the tools' and libtommath's. */
#ifndef PITH_TESTS_STARVE_H
#define PITH_TESTS_STARVE_H

#include <stdbool.h>
#include <stddef.h>

/* Runs the job once as it is. Then runs it once for each place in the code that allocated, with
 * the first allocation there refused; or with `every`, once for each allocation. Each of those
 * runs is repeated with all later allocations refused too, and none may leak. */
void starve(void (*job)(void *data), void *data, bool every);

/* The job marks the part in which allocations may fail. The end says whether one did. */
void famine_begin(void);
bool famine_end(void);

#endif
