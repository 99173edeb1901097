/* symbol_check.h: the verifier's last stage, for the names in a symbol table and their uses. */
#ifndef PITH_IR_SYMBOL_CHECK_H
#define PITH_IR_SYMBOL_CHECK_H

#include "ir/verify/verifier.h"

/* `users` is a list like that of Verified, for the table. All inside it must have passed the other
 * stages. */
Status check_symbol_table(Verifier *verifier, const Op *table, Op *const *users, size_t count);

#endif
