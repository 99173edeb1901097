/* directive.c: let a directive of the host read and write its syntax.
 *
 * The parser and the printer unwind on an error, which must not pass through the host's frames. So
 * each step is a protected call, and the directive as a whole unwinds once the host has returned.
 */
#include "api/hook.h"

struct pith_syntax {
    Loan loan;
    const HostHook *host;
    /* While reading */
    Parser *parser;
    Draft *draft;
    Field *const *fields;
    ParameterVec entry; /* the arguments of the next region */
    size_t typed;       /* how many of those, from the first on, are known to have a type */
    /* While writing */
    Printer *printer;
    const Op *op;
    const Part *parts;
    size_t written[MOST_ARGUMENTS]; /* items of each argument */
    size_t entry_written;           /* arguments of the next region */
};

/* The arguments of any step, and its result in `attr` or `answer`. */
typedef struct Step {
    UNWINDS void (*read)(struct Step *step);
    UNWINDS void (*write)(struct Step *step);
    pith_syntax *s;
    const char *text;
    size_t argument;
    pith_phrase phrase;
    Attr attr;
    bool answer;
} Step;

static _Noreturn void fail_misuse(const pith_syntax *s, const char *problem)
{
    Context *ctx = s->loan.context.ctx;
    Loc loc = s->parser ? parser_loc(s->parser, parser_position(s->parser))
              : s->op   ? s->op->loc
                        : LOC_NONE;
    fail_at(ctx, loc, "the directive '%s' %s", s->host->hook.name, problem);
}

static void require(const Step *step, bool condition, const char *problem)
{
    if (!condition)
        fail_misuse(step->s, problem);
}

static Status take_step(Call *call)
{
    Step *step = call->data;
    void (*job)(Step *) = step->s->parser ? step->read : step->write;
    require(step, job,
            step->s->parser ? "writes while it should read" : "reads while it should write");
    job(step);
    return true;
}

/* After an error the parser or the printer may be in any state, so no further step is taken. */
static bool run_step(Step *step)
{
    Loan *loan = step->s ? &step->s->loan : NULL;
    return loan && loan->context.ctx->error_count == loan->error_count &&
           call_in_context(&loan->context, take_step, step);
}

static pith_slot_kind kind_of_argument(const Step *step)
{
    const HostHook *host = step->s->host;
    require(step, step->argument < argument_limit(host->hook.arguments), "has no such argument");
    return host->spec.arguments[step->argument];
}

/* Reading */

static void accept_token(Step *step)
{
    require(step, step->text, "has a token that is NULL");
    TokenKind kind = token_kind_of_punctuation(str(step->text));
    step->answer = kind ? parser_accept(step->s->parser, kind)
                        : parser_accept_keyword(step->s->parser, step->text);
}

static void expect_token(Step *step)
{
    accept_token(step);
    if (!step->answer)
        parser_fail(step->s->parser, parser_position(step->s->parser), "expected '%s'", step->text);
}

static void look_for_phrase(Step *step)
{
    const Parser *p = step->s->parser;
    switch (step->phrase) {
    case PITH_PHRASE_KEYWORD:
        step->answer = parser_at_any_keyword(p) || parser_at(p, TOKEN_STRING);
        break;
    case PITH_PHRASE_SYMBOL_NAME: step->answer = parser_at(p, TOKEN_SYMBOL); break;
    case PITH_PHRASE_INTEGER: step->answer = parser_at_integer(p); break;
    case PITH_PHRASE_TYPE: step->answer = parser_at_type(p); break;
    case PITH_PHRASE_ATTR: step->answer = parser_at_attr(p); break;
    case PITH_PHRASE_REGION: step->answer = parser_at(p, TOKEN_LBRACE); break;
    case PITH_PHRASE_SUCCESSOR: step->answer = parser_at(p, TOKEN_BLOCK); break;
    default: step->answer = parser_at(p, TOKEN_VALUE);
    }
}

static Attr read_entry_argument(pith_syntax *s, bool with_type)
{
    Parameter parameter = parse_parameter(s->parser, with_type);
    vec_push(s->parser->scratch, &s->entry, parameter);
    return with_type ? parameter.type : common(s->parser->ctx)->unit;
}

static void read_phrase(Step *step)
{
    Parser *p = step->s->parser;
    switch (step->phrase) {
    case PITH_PHRASE_KEYWORD:
        step->attr =
            parser_at(p, TOKEN_STRING) ? parse_string(p) : attr_string(p->ctx, parse_keyword(p));
        break;
    case PITH_PHRASE_SYMBOL_NAME: step->attr = parse_symbol_name(p); break;
    case PITH_PHRASE_INTEGER:
        step->attr = attr_integer(p->ctx, common(p->ctx)->i64, parse_integer(p));
        break;
    case PITH_PHRASE_TYPE: step->attr = parse_type(p); break;
    case PITH_PHRASE_ATTR: step->attr = parse_attr(p); break;
    case PITH_PHRASE_ARGUMENT: step->attr = read_entry_argument(step->s, true); break;
    case PITH_PHRASE_ARGUMENT_NAME: step->attr = read_entry_argument(step->s, false); break;
    default: fail_misuse(step->s, "must take this phrase as the item of an argument");
    }
}

/* NULL if all have one. */
static Parameter *first_without_type(pith_syntax *s)
{
    while (s->typed < s->entry.count && s->entry.items[s->typed].type)
        s->typed++;
    return s->typed < s->entry.count ? &s->entry.items[s->typed] : NULL;
}

static Region *read_region(Step *step)
{
    pith_syntax *s = step->s;
    require(step, !first_without_type(s), "has given no type to an argument of the region");
    Region *region = parse_region(s->parser, s->entry.count ? &s->entry : NULL);
    s->entry = (ParameterVec){0};
    s->typed = 0;
    return region;
}

static void read_item(Step *step)
{
    pith_slot_kind kind = kind_of_argument(step);
    Parser *p = step->s->parser;
    Field *field = step->s->fields[step->argument];
    require(step, !field->slot || field->slot->arity != ARITY_NESTED,
            "cannot read a list of lists");
    switch (kind) {
    case PITH_OPERANDS: vec_push(p->scratch, &field->names, parse_value_name(p)); break;
    case PITH_TYPES: vec_push(p->scratch, &field->types, parse_type(p)); break;
    case PITH_PROPERTY: field->attr = parse_in_form(p, step->s->draft, field->slot); break;
    case PITH_REGIONS: vec_push(p->scratch, &field->regions, read_region(step)); break;
    case PITH_SUCCESSORS: vec_push(p->scratch, &field->successors, parse_successor(p)); break;
    default: step->s->draft->attributes = parse_optional_attributes(p);
    }
}

static void set_argument(Step *step)
{
    pith_slot_kind kind = kind_of_argument(step);
    pith_syntax *s = step->s;
    Field *field = s->fields[step->argument];
    if (kind == PITH_PROPERTY && is_attribute(step->attr))
        field->attr = converted_for(s->parser->scratch, field->slot, step->attr, s->draft->loc);
    else if (kind == PITH_ATTR_DICT && attr_is(step->attr, ATTR_DICTIONARY))
        s->draft->attributes = step->attr;
    else if (kind == PITH_TYPES && is_known_type(step->attr))
        vec_push(s->parser->scratch, &field->types, step->attr);
    else if (kind == PITH_REGIONS && is_known_type(step->attr) && first_without_type(s))
        first_without_type(s)->type = step->attr;
    else
        fail_misuse(s, "sets an argument to what it cannot hold");
}

static void fail_reading(Step *step)
{
    parser_fail(step->s->parser, parser_position(step->s->parser), "%s", step->text);
}

void parse_for_host(Parser *parser, Draft *draft, Field *const *arguments)
{
    pith_syntax s = {.host = called_host_hook(parser->ctx),
                     .parser = parser,
                     .draft = draft,
                     .fields = arguments};
    loan_open(&s.loan, parser->ctx, s.host->host_context);
    bool succeeded = s.host->spec.parse(&s, s.host->spec.user);
    loan_close(&s.loan, true);
    if (!succeeded)
        fail_misuse(&s, "cannot read this");
}

/* Writing */

static void write_text(Step *step)
{
    require(step, step->text, "has a token that is NULL");
    for (const char *at = step->text; *at; at++)
        if (*at == '\n')
            print_newline(step->s->printer);
        else
            put_char(step->s->printer->out, *at);
}

static void write_entry_argument(Step *step)
{
    pith_syntax *s = step->s;
    const Block *entry = NULL;
    for (size_t i = argument_limit(s->host->hook.arguments); i-- > 0;)
        if (s->host->spec.arguments[i] == PITH_REGIONS && s->written[i] < s->parts[i].span.count)
            entry = op_region(s->op, s->parts[i].span.first + s->written[i])->first;
    require(step, entry && s->entry_written < entry->arguments.count,
            "writes more arguments than the region has");
    print_parameter(s->printer, block_argument(entry, s->entry_written++), NULL,
                    step->phrase == PITH_PHRASE_ARGUMENT);
}

static void write_phrase(Step *step)
{
    Printer *p = step->s->printer;
    pith_phrase phrase = step->phrase;
    Attr attr = step->attr;
    if (phrase == PITH_PHRASE_ARGUMENT || phrase == PITH_PHRASE_ARGUMENT_NAME)
        write_entry_argument(step);
    else if (phrase == PITH_PHRASE_KEYWORD && attr_is(attr, ATTR_STRING))
        print_keyword_or_string(p, attr_str(attr));
    else if (phrase == PITH_PHRASE_SYMBOL_NAME && attr_is(attr, ATTR_STRING))
        print_symbol_name(p, attr_str(attr));
    else if (phrase == PITH_PHRASE_INTEGER && attr_is(attr, ATTR_INTEGER))
        print_ints(p, (Ints){&(int64_t){attr_int(attr)}, 1});
    else if (phrase == PITH_PHRASE_TYPE && attr_is_type(attr))
        print_type(p, attr);
    else if (phrase == PITH_PHRASE_ATTR && is_attribute(attr))
        print_attr(p, attr);
    else
        fail_misuse(step->s, "writes something that does not suit its phrase");
}

static void write_region(Step *step, const Region *region)
{
    pith_syntax *s = step->s;
    require(step, !s->entry_written || s->entry_written == region->first->arguments.count,
            "writes only some arguments of the region");
    unsigned flags = s->entry_written ? 0 : REGION_ENTRY_ARGUMENTS;
    s->entry_written = 0;
    print_region(s->printer, region,
                 region_ends_implicitly(region) ? flags : flags | REGION_TERMINATORS);
}

static size_t item_count(pith_slot_kind kind, const Part *part)
{
    return kind == PITH_PROPERTY || kind == PITH_ATTR_DICT ? part->attr != NULL : part->span.count;
}

static void write_item(Step *step)
{
    pith_slot_kind kind = kind_of_argument(step);
    pith_syntax *s = step->s;
    const Part *part = &s->parts[step->argument];
    size_t index = s->written[step->argument]++;
    require(step, kind == PITH_ATTR_DICT || index < item_count(kind, part),
            "writes more items than the argument has");
    switch (kind) {
    case PITH_OPERANDS: print_value(s->printer, values_at(part->values, index)); break;
    case PITH_TYPES: print_type(s->printer, values_at(part->values, index)->type); break;
    case PITH_PROPERTY: print_in_form(s->printer, s->op, part->slot, part->attr); break;
    case PITH_REGIONS: write_region(step, op_region(s->op, part->span.first + index)); break;
    case PITH_SUCCESSORS:
        print_successor(s->printer, op_successor(s->op, part->span.first + index));
        break;
    default: print_dictionary_entries(s->printer, "attributes", part->attr);
    }
}

static void fail_writing(Step *step)
{
    fail_at(step->s->printer->ctx, step->s->op ? step->s->op->loc : LOC_NONE, "%s", step->text);
}

static pith_slot slot_of(const pith_syntax *s, size_t argument)
{
    pith_slot_kind kind = s->host->spec.arguments[argument];
    const Part *part = &s->parts[argument];
    pith_slot slot = {part->slot && part->slot->name ? part->slot->name->data : NULL,
                      .count = item_count(kind, part)};
    const void **items = arena_array(s->printer->scratch, const void *, slot.count);
    for (size_t i = 0; i < slot.count && kind != PITH_REGIONS; i++)
        if (kind == PITH_SUCCESSORS)
            items[i] = op_successor(s->op, part->span.first + i);
        else if (kind == PITH_OPERANDS)
            items[i] = values_at(part->values, i);
        else
            items[i] = kind == PITH_TYPES ? values_at(part->values, i)->type : part->attr;
    if (kind == PITH_SUCCESSORS)
        slot.blocks = (pith_block *const *)items;
    else if (kind == PITH_OPERANDS)
        slot.values = (pith_value *const *)items;
    else if (kind != PITH_REGIONS)
        slot.attrs = (const pith_attr *const *)items;
    return slot;
}

void print_for_host(Printer *printer, const Op *op, const Part *arguments)
{
    pith_syntax s = {
        .host = called_host_hook(printer->ctx), .printer = printer, .op = op, .parts = arguments};
    size_t count = argument_limit(s.host->hook.arguments);
    pith_slot *slots = arena_array(printer->scratch, pith_slot, count);
    for (size_t i = 0; i < count; i++)
        slots[i] = slot_of(&s, i);
    loan_open(&s.loan, printer->ctx, s.host->host_context);
    bool succeeded = s.host->spec.print(&s, (const pith_op *)op, slots, s.host->spec.user);
    loan_close(&s.loan, true);
    if (!succeeded)
        fail_misuse(&s, "cannot write this");
}

/* The steps */

pith_context *pith_syntax_context(pith_syntax *syntax)
{
    return syntax ? &syntax->loan.context : NULL;
}

bool pith_syntax_token(pith_syntax *syntax, const char *text)
{
    return run_step(&(Step){expect_token, write_text, syntax, .text = text});
}

bool pith_syntax_item(pith_syntax *syntax, size_t argument)
{
    return run_step(&(Step){read_item, write_item, syntax, .argument = argument});
}

bool pith_syntax_accept(pith_syntax *syntax, const char *token)
{
    Step step = {accept_token, NULL, syntax, .text = token};
    return run_step(&step) && step.answer;
}

bool pith_syntax_at(pith_syntax *syntax, pith_phrase phrase)
{
    Step step = {look_for_phrase, NULL, syntax, .phrase = phrase};
    return run_step(&step) && step.answer;
}

const pith_attr *pith_syntax_read(pith_syntax *syntax, pith_phrase phrase)
{
    Step step = {read_phrase, NULL, syntax, .phrase = phrase};
    return run_step(&step) ? (const pith_attr *)step.attr : NULL;
}

bool pith_syntax_set(pith_syntax *syntax, size_t argument, const pith_attr *attr)
{
    return run_step(
        &(Step){set_argument, NULL, syntax, .argument = argument, .attr = as_attr(attr)});
}

bool pith_syntax_write(pith_syntax *syntax, pith_phrase phrase, const pith_attr *attr)
{
    return run_step(&(Step){NULL, write_phrase, syntax, .phrase = phrase, .attr = as_attr(attr)});
}

bool pith_syntax_fail(pith_syntax *syntax, const char *message)
{
    return run_step(&(Step){fail_reading, fail_writing, syntax, .text = message ? message : ""});
}
