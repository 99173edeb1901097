/* predicates.h: the predicates of ODS as tests in pith's language. */
#ifndef PITH_TOOLS_IMPORT_PREDICATES_H
#define PITH_TOOLS_IMPORT_PREDICATES_H

#include "tools/import/tests.h"
#include "tools/import/values.h"

/* The test holds wherever the predicate does, and perhaps elsewhere if it has unknowns. */
Test predicate_test(const Scope *scope, const Record *predicate);
/* `subject is` a type or an attribute of that C++ class. */
Test class_test(const Scope *scope, const char *subject, const char *class);

#endif
