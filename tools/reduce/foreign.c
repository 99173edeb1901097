/* foreign.c: the dialects of mlir-opt 22 that pith does not bundle. Its `test` dialect is left out,
 * because people use that name for ops of their own. */
#include "tools/reduce/foreign.h"
#include <stdlib.h>
#include <string.h>

/* Sorted. */
static const char *const dialects[] = {
    "acc",       "amdgpu",  "amx",        "arm_neon",      "arm_sme", "arm_sve",
    "async",     "emitc",   "irdl",       "mpi",           "nvgpu",   "nvvm",
    "omp",       "pdl",     "pdl_interp", "ptr",           "quant",   "rocdl",
    "shape",     "shard",   "smt",        "sparse_tensor", "spirv",   "tosa",
    "transform", "wasmssa", "x86vector",  "xegpu",         "xevm"};

static int compare_prefix(const void *name, const void *entry)
{
    const char *dialect = *(const char *const *)entry;
    size_t size = strcspn(name, ".");
    int order = strncmp(name, dialect, size);
    return order ? order : -(dialect[size] != '\0');
}

bool is_foreign_name(const char *name)
{
    return name && strchr(name, '.') &&
           bsearch(name, dialects, sizeof dialects / sizeof *dialects, sizeof *dialects,
                   compare_prefix);
}
