/* pith-run: read MLIR, and run one of its functions. */
#include "api/pith.h"
#include <malloc.h>

int main(int argc, char **argv)
{
    /* Large tensors come and go, and would otherwise be mapped and cleared each time. */
    mallopt(M_TOP_PAD, 4 << 20);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
    return pith_run_main(argc, argv, NULL, NULL);
}
