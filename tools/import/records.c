/* records.c: read fields of TableGen's records from JSON. */
#include "tools/import/records.h"

static const char *text_of(const json_t *value)
{
    return json_is_string(value) ? json_string_value(value) : "";
}

Record *field_record(const Record *record, const char *field)
{
    json_t *value = json_object_get(record, field);
    return json_is_object(value) ? value : NULL;
}

const char *field_text(const Record *record, const char *field)
{
    return text_of(json_object_get(record, field));
}

long long field_number(const Record *record, const char *field)
{
    return json_integer_value(json_object_get(record, field));
}

List field_records(const Record *record, const char *field)
{
    List list = {0};
    json_t *items = json_object_get(record, field);
    for (size_t i = 0; i < json_array_size(items); i++)
        list_add(&list, json_array_get(items, i));
    return list;
}

List field_texts(const Record *record, const char *field)
{
    List list = field_records(record, field);
    for (size_t i = 0; i < list.count; i++)
        list.items[i] = (void *)text_of(list.items[i]);
    return list;
}

List field_arguments(const Record *record, const char *field)
{
    List list = field_records(field_record(record, field), "args");
    for (size_t i = 0; i < list.count; i++) {
        json_t *value = json_array_get(list.items[i], 0), *name = json_array_get(list.items[i], 1);
        list.items[i] =
            keep_new(Argument, json_is_object(value) ? value : NULL, text_of(value), text_of(name));
    }
    return list;
}

const char *record_name(const Record *record)
{
    return field_text(record, "!name");
}

bool record_is_anonymous(const Record *record)
{
    return json_is_true(json_object_get(record, "!anonymous"));
}

bool record_is(const Record *record, const char *class)
{
    json_t *classes = json_object_get(record, "!superclasses");
    for (size_t i = 0; i < json_array_size(classes); i++)
        if (equal(text_of(json_array_get(classes, i)), class))
            return true;
    return false;
}

/* `file:line`. A record from a multiclass has several, and the last is where that was used. */
static const char *place_of(const Record *record)
{
    json_t *places = json_object_get(record, "!locs");
    return text_of(json_array_get(places, json_array_size(places) - 1));
}

const char *record_file(const Record *record)
{
    const char *place = last_part(place_of(record), "/");
    return text_between(place, strchrnul(place, ':'));
}

static int compare_places(const void *a, const void *b)
{
    const Record *first = *(Record *const *)a, *second = *(Record *const *)b;
    int order = strverscmp(place_of(first), place_of(second));
    return order ? order : strverscmp(record_name(first), record_name(second));
}

List dump_instances(json_t *dump, const char *class)
{
    List list = field_texts(field_record(dump, "!instanceof"), class);
    for (size_t i = 0; i < list.count; i++)
        list.items[i] = field_record(dump, list.items[i]);
    if (list.count)
        qsort(list.items, list.count, sizeof *list.items, compare_places);
    return list;
}

/* Linking */

static bool is_linked(const Record *record)
{
    return json_object_get(record, "!linked");
}

/* Returns what is to stand in the place of the value. */
static json_t *linked(json_t *dump, json_t *value)
{
    Record *record = field_record(dump, field_text(value, "def"));
    if (record) {
        record_link(dump, record);
        return record;
    }
    if (equal(field_text(value, "kind"), "dag"))
        linked(dump, json_object_get(value, "args"));
    for (size_t i = 0; i < json_array_size(value); i++)
        json_array_set(value, i, linked(dump, json_array_get(value, i)));
    return value;
}

void record_link(json_t *dump, Record *record)
{
    static List kept;
    if (!record || is_linked(record))
        return;
    list_add(&kept, json_incref(record));
    json_object_set_new(record, "!linked", json_true());
    for (void *at = json_object_iter(record); at; at = json_object_iter_next(record, at))
        json_object_iter_set(record, at, linked(dump, json_object_iter_value(at)));
}

/* Of several aliases, the one with the shortest name is taken. */
void link_owners(json_t *dump)
{
    List constraints = dump_instances(dump, "Constraint");
    for_each_record(constraint, constraints) {
        Record *predicate = field_record(constraint, "predicate");
        if (!is_linked(constraint))
            predicate = field_record(dump, field_text(predicate, "def"));
        const Record *owner = field_record(predicate, "!owner");
        bool is_whole = record_is(constraint, "TypeConstraint") || record_is(constraint, "Attr");
        if (!is_whole || record_is_anonymous(constraint) || !is_linked(predicate) ||
            (owner && strlen(record_name(owner)) <= strlen(record_name(constraint))))
            continue;
        record_link(dump, constraint);
        json_object_set(predicate, "!owner", constraint);
    }
}

/* Traits */

static void add_traits(List *traits, List listed)
{
    for_each_record(trait, listed) {
        if (record_is(trait, "TraitList"))
            add_traits(traits, field_records(trait, "traits"));
        else
            list_add(traits, trait);
        add_traits(traits, field_records(trait, "baseInterfaces"));
    }
}

List record_traits(const Record *record)
{
    List traits = {0};
    add_traits(&traits, field_records(record, "traits"));
    return traits;
}

const char *trait_name(const Record *trait)
{
    const char *name = field_text(trait, "trait");
    name = text_between(name, strchrnul(name, '<'));
    if (ends_with(name, "::Trait"))
        name = text_between(name, name + strlen(name) - strlen("::Trait"));
    return last_part(name, "::");
}

bool has_trait(List traits, const char *name)
{
    for_each_record(trait, traits)
        if (strstr(field_text(trait, "trait"), name) && equal(trait_name(trait), name))
            return true;
    return false;
}
