/* catalog.h: the dialects of all inputs, and what each C++ name in them stands for. */
#ifndef PITH_TOOLS_IMPORT_CATALOG_H
#define PITH_TOOLS_IMPORT_CATALOG_H

#include "tools/import/tblgen.h"
#include "tools/import/writer.h"

typedef struct Catalog {
    pith_context *context;
    List dialects;
    List enums;
    Map definitions; /* a List for each C++ name without its namespace */
    Map seen;
} Catalog;

typedef struct Dialect {
    Catalog *catalog;
    const char *name, *namespace;
    Record *record;
    bool is_bundled;
    bool is_wanted; /* the inputs define it, and do not just include some of its types */
    List ops, terms;
    File file;
    Map names;    /* those of its file that are taken */
    Map declared; /* what was made for each record or text, so that it is made once */
} Dialect;

typedef enum {
    DEFINES_OP,
    DEFINES_TYPE,
    DEFINES_ATTR,
    DEFINES_ENUM,
    DEFINES_ENUM_ATTR, /* the class of the integer attributes that hold an enum */
    DEFINES_TYPE_INTERFACE,
    DEFINES_ATTR_INTERFACE,
} DefinitionKind;

typedef struct Definition {
    DefinitionKind kind;
    Record *record;
    const char *class; /* in C++, with its namespace */
    Dialect *dialect;  /* of an op, a type or an attribute, as are the rest */
    const char *name;
    Declaration *declaration;
} Definition;

/* For tblgen_run. */
void catalog_add(void *catalog, const Input *input, json_t *dump);
/* What the class is, for C++ in that dialect's namespace. NULL if no input says. */
const Definition *catalog_find(const Dialect *dialect, const char *class);

static inline bool is_written(const Dialect *dialect)
{
    return dialect->is_wanted && !dialect->is_bundled && is_identifier(dialect->name);
}

/* Whether it loads with no warning, in a dialect that has nothing else. */
bool library_accepts(Catalog *catalog, const char *declaration);
/* Whether the prelude or a bundled dialect has that constraint. */
bool library_knows(Catalog *catalog, const char *constraint);
/* How the dialect's file names a type or an attribute. NULL if pith will not know it. */
const char *term_name(const Dialect *dialect, const Definition *term);
/* A builtin type, in backquotes if one of the dialect's own has its name. It takes NULL. */
const char *unhidden(Dialect *dialect, const char *type);
/* The name, with a number after it if it is taken. */
const char *fresh_name(Dialect *dialect, const char *name);

#endif
