/* values.h: expressions of pith for the C++ that only calls MLIR's own accessors and builders. */
#ifndef PITH_TOOLS_IMPORT_VALUES_H
#define PITH_TOOLS_IMPORT_VALUES_H

#include "tools/import/catalog.h"

/* What the names in a snippet stand for. */
typedef struct Scope {
    Dialect *dialect;
    const char *self;                      /* `$_self`, or NULL */
    const char *variable, *variable_value; /* the parameter of a lambda, or NULL */
    List slots; /* the names of the op's slots that hold exactly one thing */
    /* To pith, a dialect's type has no shape even if it is a ShapedType. This rules those out. */
    bool shapes_are_builtin;
    Map *translated; /* belongs to value_of */
} Scope;

/* The snippets are tidy. Each gives NULL for C++ that it does not know. */
const char *value_of(const Scope *scope, const char *code);
/* For a property or a parameter. `enumeration` is the enum that it holds, or NULL. */
const char *default_of(const char *code, const Record *enumeration);

/* The name of a class that may be one of MLIR's own, without `mlir::`; otherwise "". */
const char *builtin_class(const Dialect *dialect, const char *class);
/* The constraint that allows just that class of MLIR's own. */
const char *builtin_constraint(const char *class);
/* The same for a class with one instance, as that type. */
const char *builtin_type(const char *class);
/* Whether such a type or attribute has a shape and elements. */
bool is_container_class(const char *class);

#endif
