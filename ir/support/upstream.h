/* upstream.h: the dialects of mlir-opt 22 that pith does not bundle. Its `test` dialect is left
 * out, because people use that name for ops of their own. The tools include this too. */
#ifndef PITH_IR_SUPPORT_UPSTREAM_H
#define PITH_IR_SUPPORT_UPSTREAM_H

#include <stdbool.h>
#include <string.h>

/* Whether a name such as "spirv.Load" starts with one of them. It may be NULL. */
static inline bool is_upstream_name(const char *name)
{
    static const char dialects[] =
        " acc. amdgpu. amx. arm_neon. arm_sme. arm_sve. async. emitc. irdl. mpi. nvgpu. nvvm. omp. "
        "pdl. pdl_interp. ptr. rocdl. shape. shard. smt. sparse_tensor. spirv. transform. wasmssa. "
        "x86vector. xegpu. xevm.";
    const char *dot = name ? strchr(name, '.') : NULL;
    for (const char *space = dialects; dot && space; space = strchr(space + 1, ' '))
        if (strncmp(space + 1, name, (size_t)(dot + 1 - name)) == 0)
            return true;
    return false;
}

#endif
