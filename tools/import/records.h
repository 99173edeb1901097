/* records.h: the records of TableGen, as `llvm-tblgen --dump-json` writes them.
 *
 * Each function takes NULL for a record, which has no fields. */
#ifndef PITH_TOOLS_IMPORT_RECORDS_H
#define PITH_TOOLS_IMPORT_RECORDS_H

#include "tools/import/text.h"
#include <jansson.h>

typedef json_t Record;

/* `name` is each record of the list in turn. */
#define for_each_record(name, list) for_each_in(Record, name, list)

/* The dump's records of that class, in the order of their places in the source. */
List dump_instances(json_t *dump, const char *class);
/* In a dump, records refer to one another by name. This puts the records themselves there, in all
 * that can be reached from this one, and keeps those when the dump is freed. */
void record_link(json_t *dump, Record *record);
/* Gives each linked predicate that is the whole of a named constraint the field `!owner`. */
void link_owners(json_t *dump);

const char *record_name(const Record *record);
bool record_is_anonymous(const Record *record);
bool record_is(const Record *record, const char *class);
/* Without its folder. It is empty if this version of llvm-tblgen does not say. */
const char *record_file(const Record *record);

/* NULL, empty or zero if the field is absent, unset or of another kind. */
Record *field_record(const Record *record, const char *field);
const char *field_text(const Record *record, const char *field);
long long field_number(const Record *record, const char *field);
List field_records(const Record *record, const char *field);
List field_texts(const Record *record, const char *field);

/* An argument of a dag such as `(ins I32:$x, "int":$y)`. */
typedef struct Argument {
    Record *record;
    const char *text, *name;
} Argument;

List field_arguments(const Record *record, const char *field);

/* The `traits` of an op, a type or an attribute, with those that they list or derive from. */
List record_traits(const Record *record);
/* The C++ name of a trait or an interface, without its namespace. */
const char *trait_name(const Record *trait);
bool has_trait(List traits, const char *name);

#endif
