/* pith-run: read MLIR, and run one of its functions. */
#include "api/pith.h"

int main(int argc, char **argv)
{
    return pith_run_main(argc, argv, NULL, NULL);
}
