/* template.c: print an op from the text of an earlier one that differs only in its operands.
 *
 * A template is that text with a hole for each value. It is made when a kind of op comes the
 * second time, so ops that never repeat pay only for a hash. */
#include "grammar/print/state.h"
#include "ir/verbatim.h"

enum {
    TEMPLATES = 1024,
    TEMPLATE_VALUES = 8,
    TEMPLATE_WEIGHT = 128, /* heavier attributes would fill the store */
    STORE_BYTES = 512 << 10,
    OPS_BEFORE_TEMPLATES = 64,
};

/* All that the text of an op with no regions or successors may depend on. */
typedef struct Kind {
    const OpDef *def;
    Attr properties, attributes, default_dialect;
    uint32_t operand_count, result_count;
    Type types[TEMPLATE_VALUES];
} Kind;

typedef struct Template {
    uint64_t hash;
    enum { SEEN_ONCE, USABLE, UNUSABLE } state;
    uint32_t start, end; /* in the store */
    uint32_t hole_count;
    struct {
        uint32_t offset, operand;
    } holes[TEMPLATE_VALUES];
    Kind kind;
} Template;

typedef struct Templates {
    Buffer store;
    Template *recording;
    const Op *recorded;
    Template all[TEMPLATES];
} Templates;

static bool is_light(Attr attr)
{
    return !attr || attr->weight <= TEMPLATE_WEIGHT;
}

static uint64_t add_type(Kind *kind, size_t index, Type type, uint64_t hash)
{
    kind->types[index] = type;
    return hash * 31 + (uintptr_t)type;
}

/* False if the op is too large, or invalid. */
static bool describe(const PrintState *state, const Op *op, Kind *kind, uint64_t *hash)
{
    if (op->region_count || op->successor_count ||
        op->operand_count + op->result_count > TEMPLATE_VALUES)
        return false;
    *kind = (Kind){op->def,           op->properties,   op->attributes, state->default_dialect,
                   op->operand_count, op->result_count, {NULL}};
    uint64_t sum =
        ((uintptr_t)op->def * 31 + (uintptr_t)op->properties) * 31 + (uintptr_t)op->attributes;
    for (size_t i = 0; i < op->operand_count; i++) {
        if (!op_operand(op, i))
            return false;
        sum = add_type(kind, i, op_operand(op, i)->type, sum);
    }
    for (size_t i = 0; i < op->result_count; i++)
        sum = add_type(kind, op->operand_count + i, op_result(op, i)->type, sum);
    *hash = hash_mix((uintptr_t)state->default_dialect, sum);
    return true;
}

static uint32_t store_size(const Templates *templates)
{
    return (uint32_t)(templates->store.next - templates->store.start);
}

static size_t operand_holding(const Op *op, const Value *value)
{
    size_t index = 0;
    while (index < op->operand_count && op_operand(op, index) != value)
        index++;
    return index;
}

void record_hole(Printer *p, const Value *value)
{
    Templates *templates = state_of(p)->templates;
    Template *template = templates->recording;
    size_t operand = operand_holding(templates->recorded, value);
    if (operand == templates->recorded->operand_count || template->hole_count == TEMPLATE_VALUES ||
        p->out != &templates->store) {
        template->state = UNUSABLE;
        return;
    }
    template->holes[template->hole_count].offset = store_size(templates);
    template->holes[template->hole_count++].operand = (uint32_t)operand;
}

/* Only different operands show which of them a hole stands for. */
static bool can_record(const Op *op, const Kind *kind)
{
    for (size_t i = 0; i < op->operand_count; i++)
        if (operand_holding(op, op_operand(op, i)) != i)
            return false;
    for (size_t i = 0; i < countof(kind->types); i++)
        if (!is_light(kind->types[i]))
            return false;
    return is_light(op->properties) && is_light(op->attributes) && !op_is_verbatim(op);
}

static void empty_store(Templates *templates)
{
    templates->store.next = templates->store.start;
    for (size_t i = 0; i < TEMPLATES; i++)
        templates->all[i].state = SEEN_ONCE;
}

/* Text of several lines depends on the indentation. */
static void record(Printer *p, Template *template, const Op *op, const Kind *kind)
{
    Templates *templates = state_of(p)->templates;
    if (store_size(templates) > STORE_BYTES)
        empty_store(templates);
    *template = (Template){template->hash, USABLE, store_size(templates), .kind = *kind};
    templates->recording = template;
    templates->recorded = op;
    Buffer *out = p->out;
    p->out = &templates->store;
    state_of(p)->recording = true;
    print_op_syntax(p, op);
    state_of(p)->recording = false;
    p->out = out;
    template->end = store_size(templates);
    if (memchr(templates->store.start + template->start, '\n', template->end - template->start))
        template->state = UNUSABLE;
}

static void fill_in(Printer *p, const Template *template, const Op *op)
{
    const char *store = state_of(p)->templates->store.start;
    uint32_t at = template->start;
    for (size_t i = 0; i < template->hole_count; i++) {
        put_bytes(p->out, store + at, template->holes[i].offset - at);
        print_value(p, op_operand(op, template->holes[i].operand));
        at = template->holes[i].offset;
    }
    put_bytes(p->out, store + at, template->end - at);
}

static Templates *templates_of(PrintState *state)
{
    if (!state->templates && ++state->untemplated_count == OPS_BEFORE_TEMPLATES) {
        state->templates = arena_new(state->arena, Templates);
        state->templates->store = buffer_growing(state->arena);
    }
    return state->templates;
}

bool print_from_template(Printer *p, const Op *op)
{
    Templates *templates = templates_of(state_of(p));
    Kind kind;
    uint64_t hash;
    if (!templates || !describe(state_of(p), op, &kind, &hash))
        return false;
    Template *template = &templates->all[hash % TEMPLATES];
    if (template->hash != hash) {
        template->hash = hash;
        template->state = SEEN_ONCE;
        return false;
    }
    if (template->state == SEEN_ONCE && can_record(op, &kind))
        record(p, template, op, &kind);
    if (template->state != USABLE || memcmp(&template->kind, &kind, sizeof kind) != 0)
        return false;
    fill_in(p, template, op);
    return true;
}
