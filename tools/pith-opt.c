/* pith-opt: read MLIR, run passes on it, and print it. */
#include "api/pith.h"

int main(int argc, char **argv)
{
    return pith_opt_main(argc, argv, NULL, NULL);
}
