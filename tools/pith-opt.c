/* pith-opt: read MLIR, run passes on it, and print it. */
#include "api/pith.h"
#include <malloc.h>

int main(int argc, char **argv)
{
    /* A small run then fits in the first heap, and maps and unmaps nothing. */
    mallopt(M_TOP_PAD, 4 << 20);
    return pith_opt_main(argc, argv, NULL, NULL);
}
