/* pith.h: read, check, rewrite and print MLIR. This is the whole public interface.
 *
 * Ownership: you destroy what you create, and that is only contexts, modules and logs. A module
 * owns its ops, regions, blocks and values. A context owns its types, attributes and any modules
 * that are left. Every other pointer that pith returns is borrowed from one of the two, and pith
 * keeps no pointer that you pass in, apart from callbacks and their `user`. A module or a log that
 * a callback makes outlives it, and then belongs to the context that you created.
 *
 * Errors: a call that returns false or NULL for a failure has sent the reason to the context's
 * diagnostic handler. That includes running out of memory. Only the two `_main` calls print.
 * Any pointer argument may be such a NULL. Unless its comment gives NULL a meaning, a call that
 * only reads then gives 0 or NULL, and any other call fails.
 *
 * Floating point: results do not depend on the caller's rounding mode, flushing of subnormals or
 * traps. A call gives that environment back as it was, and runs all callbacks but `allocate` in it.
 *
 * Threads: use a context and its modules from one thread at a time. Contexts share nothing. */
#ifndef PITH_H
#define PITH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

#define PITH_VERSION "0.1.0"

/* The bytes of stack that a call may need, for input at the limits on nesting. */
#define PITH_STACK_SIZE (8 << 20)

/* The PITH_VERSION of the library that is linked. */
const char *pith_version(void);

typedef struct pith_context pith_context;
typedef struct pith_module pith_module;
typedef struct pith_op pith_op;
typedef struct pith_region pith_region;
typedef struct pith_block pith_block;
typedef struct pith_value pith_value;
/* Equal attributes of one context are the same pointer. A type is an attribute too. */
typedef struct pith_attr pith_attr;
typedef struct pith_attr pith_type;

/* Contexts */

typedef enum { PITH_NOTE, PITH_REMARK, PITH_WARNING, PITH_ERROR } pith_severity;

typedef struct pith_location {
    const char *file; /* NULL if the location names none */
    uint32_t line, column;
} pith_location;

/* It lasts until the handler returns. A note follows the diagnostic that it belongs to. The message
 * and the file's name are safe to print: a `?` stands for each byte that is not printable. */
typedef struct pith_diagnostic {
    pith_severity severity;
    pith_location location;
    const char *message;
    bool is_out_of_memory;
} pith_diagnostic;

/* How many bytes at the start of the text are printable: valid UTF-8 with no control character but
 * tab and newline. Names and printed IR may hold any bytes that the input did. */
size_t pith_printable_size(const char *text, size_t size);

/* Zero is the default of each field, here and in the other structs of options. */
typedef struct pith_context_options {
    /* Called on the thread that called pith, in the same order for any number of threads. */
    void (*on_diagnostic)(const pith_diagnostic *diagnostic, void *user);
    /* Like realloc; a new size of 0 frees. With threads, it must be thread-safe. */
    void *(*allocate)(void *user, void *old, size_t old_size, size_t new_size);
    void *user;
    unsigned threads; /* the most to use at once; 0 and 1 start none */
    bool allow_unregistered_dialects;
    /* Slow: gets each small piece from `allocate` too, for Valgrind or for tests of failure. */
    bool allocate_separately;
} pith_context_options;

/* `options` may be NULL. Returns NULL only if memory runs out. */
pith_context *pith_context_create(const pith_context_options *options);
/* Both destroy functions accept NULL. */
void pith_context_destroy(pith_context *context);

/* Text to read: `size` bytes at `text`, or if `text` is NULL, the file `name` ("-" is stdin). */
typedef struct pith_source {
    const char *name; /* in diagnostics and locations */
    const char *text; /* needs no NUL */
    size_t size;
} pith_source;

pith_source pith_file(const char *path);
/* For text that ends in NUL. Its name is "<text>". */
pith_source pith_text(const char *text);

/* A dialect or an extension of one, with NAME.rules if the source is called NAME.dialect and that
 * file lies beside it. The bundled dialects need no loading. */
bool pith_load_dialect(pith_context *context, pith_source source);
/* Several that may name, replace or extend one another, in any order. It loads all or none. */
bool pith_load_dialects(pith_context *context, const pith_source *sources, size_t count);
bool pith_is_bundled_dialect(pith_context *context, const char *name);
/* A dialect that is neither loaded nor bundled is looked for as NAME.dialect in these folders,
 * once, when IR or a file first names it. */
bool pith_add_dialect_path(pith_context *context, const char *folder);
/* Registers the passes that the rules declare, and one called `pass_name` that applies the rules
 * which come before any. If there are none of those, `pass_name` may be NULL. */
bool pith_load_rules(pith_context *context, const char *pass_name, pith_source source);
/* The names of the dialect and rule files read so far, with those that they include and any
 * bundled rules that a pass has needed. NULL past the last. */
const char *pith_loaded_file(const pith_context *context, size_t index);

/* Modules */

/* Flags for pith_parse. The first two are as pith-opt's flags of those names. */
enum {
    PITH_NO_IMPLICIT_MODULE = 1,
    PITH_ALLOW_UNKNOWN_SYNTAX = 2,
    PITH_SKIP_VERIFIER = 4,
};

/* Parses text or bytecode, and verifies. The source is not needed afterwards. */
pith_module *pith_parse(pith_context *context, pith_source source, unsigned flags);
/* A `builtin.module` with one empty block. */
pith_module *pith_module_create(pith_context *context);
pith_module *pith_module_clone(pith_module *module);
void pith_module_destroy(pith_module *module);
pith_context *pith_module_context(const pith_module *module);
pith_op *pith_module_root(const pith_module *module);
/* Its `external_resources`, or NULL: an array of name, group, name, group... Each group is an array
 * of key, value, key, value... All are strings, a value in the form that it prints in. */
const pith_attr *pith_module_external_resources(const pith_module *module);

bool pith_verify(pith_module *module);
/* `pipeline` is as for --pass-pipeline, such as "builtin.module(func.func(cse),symbol-dce)".
 * The module is verified first if it was edited. */
bool pith_run(pith_module *module, const char *pipeline);
/* False once a pipeline has failed after a pass began, or an edit has run out of memory. An edit
 * may then be half done, so only destroy the module. After any other failure it is as it was. */
bool pith_module_is_usable(const pith_module *module);

/* What pith_run_checked found. A function counts once for each pass that changed it. */
typedef struct pith_checks {
    size_t checked, unchecked;
    const char *summary; /* as pith-opt prints it, with the reasons; lasts as long as the module */
} pith_checks;

/* The same as pith_run, with pith-opt's --check-passes: it fails if a pass changes what a function
 * does. `checks` may be NULL. */
bool pith_run_checked(pith_module *module, const char *pipeline, pith_checks *checks);

/* The text that a compiler writes under --mlir-print-ir-after-all and its like. Its context owns it
 * if you do not destroy it. Anything between the dumps is skipped. */
typedef struct pith_log pith_log;

typedef struct pith_dump {
    const char *pass; /* as the banner names it, with no NUL; lasts as long as the log */
    size_t pass_size;
    uint32_t line; /* of the banner */
    bool is_before, has_failed;
    /* Yours to destroy; NULL if the dump could not be read. A dump of a single function is put in a
     * module that has the attribute `pith.partial`, where the symbols that it names may be absent.
     */
    pith_module *module;
} pith_dump;

pith_log *pith_log_open(pith_context *context, pith_source source);
/* Reads the next dump, with the flags of pith_parse. False if none is left. */
bool pith_log_next(pith_log *log, unsigned flags, pith_dump *dump);
void pith_log_destroy(pith_log *log);

/* Flags for printing: pith-opt's --mlir-print-op-generic, -debuginfo, -local-scope and
 * -skip-regions. IR that does not verify is printed in generic form. Bytecode is for a whole module
 * that verifies, takes no other flag, and is not for pith_print_text. */
enum {
    PITH_PRINT_GENERIC = 1,
    PITH_PRINT_DEBUG_INFO = 2,
    PITH_PRINT_LOCAL_SCOPE = 4,
    PITH_PRINT_SKIP_REGIONS = 8,
    PITH_PRINT_BYTECODE = 16,
};

/* Takes the next piece of text. Returning false makes the printing fail. */
typedef bool pith_writer(void *user, const char *data, size_t size);

/* Prints one op of the module, or all of it if `op` is NULL. */
bool pith_print(pith_module *module, const pith_op *op, unsigned flags, pith_writer *write,
                void *user);
/* The text ends in NUL, and lasts until the module's next pith_print_text or its end. */
const char *pith_print_text(pith_module *module, const pith_op *op, unsigned flags);
/* Calls `write` once for each of the ops, which are `scope` or inside it, with the op's text
 * without its regions and large constants. Unlike a pith_print of each, it names values once. */
bool pith_print_outlines(pith_module *module, const pith_op *scope, pith_op *const *ops,
                         size_t count, pith_writer *write, void *user);
/* As pith-opt's -o does: a regular file is replaced whole or not at all, and "-" is stdout. */
bool pith_print_file(pith_module *module, unsigned flags, const char *path);
/* The same for any bytes. */
bool pith_write_file(pith_context *context, const char *path, const char *data, size_t size);

/* Running a function */

typedef struct pith_call_options {
    uint64_t max_steps, max_depth, max_memory; /* as pith-run's flags; 0 for their defaults */
    pith_writer *write;                        /* takes what the program prints; may be NULL */
    void *user;
} pith_call_options;

/* Runs a function of the module's root as pith-run does, with all rules that have been loaded, and
 * returns an array of its results. Arguments and results are constants: a dense tensor stands for a
 * memref too, and an array for a tuple or a complex number. `options` may be NULL. */
const pith_attr *pith_call(pith_module *module, const char *function,
                           const pith_attr *const *arguments, size_t count,
                           const pith_call_options *options);

/* An argument or a result. It has a `type`, or else an `attr`, or else it is a tuple. */
typedef struct pith_data {
    const pith_type *type; /* of a number, or of numbers in a static shape */
    const void *data;      /* as pith_attr_dense_data gives it; a result has all its elements */
    size_t size;
    const pith_attr *attr; /* any constant, as for pith_call */
    const struct pith_data *items;
    size_t count;
} pith_data;

/* The same as pith_call, but the context keeps no data. It returns a tuple, which lasts until the
 * module's next such call has succeeded. Arguments are read in place, and never changed. */
const pith_data *pith_call_data(pith_module *module, const char *function,
                                const pith_data *arguments, size_t count,
                                const pith_call_options *options);

/* Ops, regions, blocks and values. A step past the end, or an index past a count, gives NULL. */

const char *pith_op_name(const pith_op *op);
/* The first position in the op's location. The other two give the whole location. */
pith_location pith_op_location(const pith_module *module, const pith_op *op);
const pith_attr *pith_op_loc(pith_module *module, const pith_op *op);
const pith_attr *pith_value_loc(pith_module *module, const pith_value *value);
/* By its name in dialect files, such as "Terminator", or "toy.Shaped" for one that a dialect
 * declares. Unregistered ops have none. */
bool pith_op_has_trait(const pith_op *op, const char *trait);
pith_block *pith_op_block(const pith_op *op);
pith_op *pith_op_parent(const pith_op *op);
pith_op *pith_op_next(const pith_op *op);
pith_op *pith_op_previous(const pith_op *op);
/* The op after `op` in a walk over all that is inside `root`, outer ops first:
 *     for (pith_op *op = pith_walk(root, root); op; op = pith_walk(op, root))
 * The body may erase or replace `op`, and the walk goes on after all that went with it. A loop that
 * takes its step first also visits the first op that was inside `op`. That op has no block and its
 * operands are NULL; erasing or replacing it does nothing, and succeeds. */
pith_op *pith_walk(const pith_op *op, const pith_op *root);
/* A step of the same walk that leaves out what is inside `op`. */
pith_op *pith_walk_skip(const pith_op *op, const pith_op *root);
/* Like pith_walk, but each op comes after those inside it. */
pith_op *pith_walk_post(const pith_op *op, const pith_op *root);
/* Whether the op is the module's root or inside it, and so has not been erased. */
bool pith_module_holds(const pith_module *module, const pith_op *op);

size_t pith_op_operand_count(const pith_op *op);
size_t pith_op_result_count(const pith_op *op);
size_t pith_op_region_count(const pith_op *op);
size_t pith_op_successor_count(const pith_op *op);
pith_value *pith_op_operand(const pith_op *op, size_t index);
pith_value *pith_op_result(const pith_op *op, size_t index);
pith_region *pith_op_region(const pith_op *op, size_t index);
pith_block *pith_op_successor(const pith_op *op, size_t index);

/* A slot is a named part in an op's declaration. */
typedef enum {
    PITH_NO_SLOT,
    PITH_OPERANDS,
    PITH_RESULTS,
    PITH_PROPERTY,
    PITH_REGIONS,
    PITH_SUCCESSORS,
    PITH_TYPES, /* these three are only for the arguments of hooks */
    PITH_ATTR_DICT,
    PITH_OP
} pith_slot_kind;

/* Which operands, results, regions or successors are in a slot. */
typedef struct pith_span {
    pith_slot_kind kind;
    bool is_list; /* it is declared with `*` or `**` */
    size_t first, count;
} pith_span;

pith_span pith_op_slot(const pith_op *op, const char *name);
/* The same for any op that is called `op_name`, with no items. False only for a failure. */
bool pith_declared_slot(pith_context *context, const char *op_name, const char *name,
                        pith_span *span);

/* A property, or else an attribute, of that name; NULL if there is neither. */
const pith_attr *pith_op_attr(const pith_op *op, const char *name);
/* The `<{...}>` and the `{...}` of the generic form; NULL if the op has none. */
const pith_attr *pith_op_properties(const pith_op *op);
const pith_attr *pith_op_attributes(const pith_op *op);

pith_op *pith_region_op(const pith_region *region);
pith_block *pith_region_first_block(const pith_region *region);
pith_block *pith_block_next(const pith_block *block);
pith_op *pith_block_parent(const pith_block *block);
pith_region *pith_block_region(const pith_block *block);
pith_op *pith_block_first_op(const pith_block *block);
pith_op *pith_block_last_op(const pith_block *block);
/* One of the ops that have the block as a successor. */
pith_op *pith_block_first_predecessor(const pith_block *block);
size_t pith_block_argument_count(const pith_block *block);
pith_value *pith_block_argument(const pith_block *block, size_t index);

const pith_type *pith_value_type(const pith_value *value);
/* NULL for a block argument. */
pith_op *pith_value_op(const pith_value *value);
pith_block *pith_value_block(const pith_value *value);
/* Which result or argument it is. */
size_t pith_value_index(const pith_value *value);

/* One operand that holds a value. */
typedef struct pith_use pith_use;
pith_use *pith_value_first_use(const pith_value *value);
pith_use *pith_use_next(const pith_use *use);
pith_op *pith_use_op(const pith_use *use);
size_t pith_use_index(const pith_use *use);

/* Analyses. They see the root and what is inside it, and are kept from one call to the next. */

/* The op that a symbol, or a string for a plain `@name`, names when `from` holds it; or NULL. In
 * a pass that is not `thread_safe`, it looks around the root too. Such an op may only be read. */
pith_op *pith_symbol_lookup(pith_module *module, const pith_op *from, const pith_attr *symbol);
/* The ops of the module that may refer to this one. The array lasts until the next such call. */
pith_op *const *pith_symbol_users(pith_module *module, const pith_op *symbol, size_t *count);

/* Whether `user` may have the value as an operand. */
bool pith_value_dominates(pith_module *module, const pith_value *value, const pith_op *user);
/* Whether every path to `later` passes `op` first, or enters it. */
bool pith_op_dominates(pith_module *module, const pith_op *op, const pith_op *later);

enum {
    PITH_MAY_READ = 1,
    PITH_MAY_WRITE = 2,
    PITH_MAY_ALLOCATE = 4,
    PITH_MAY_FREE = 8,
    PITH_MAY_DO_MORE = 16, /* it declares no effects, and may do anything */
    PITH_MAY_FAIL = 32,    /* it is not safe to run where the program would not run it */
};

/* What running the op may do; 0 if it is pure. An invalid op, or a failure, gives all flags. */
unsigned pith_op_effects(pith_module *module, const pith_op *op);

/* Types and attributes. Asked of NULL or of another kind, these give 0 or NULL. */

/* Beside each kind are its pith_parts. An item marked `?` may be NULL, or left out at the end. */
typedef enum {
    PITH_ABSENT,          /* of NULL */
    PITH_TYPE_INTEGER,    /* numbers: width, then 0 for signless, 1 for signed or 2 for unsigned */
    PITH_TYPE_INDEX,      /* none */
    PITH_TYPE_FLOAT,      /* name, such as "f32" */
    PITH_TYPE_COMPLEX,    /* items: element */
    PITH_TYPE_TUPLE,      /* items */
    PITH_TYPE_FUNCTION,   /* items: inputs, then results; numbers: how many are inputs */
    PITH_TYPE_TENSOR,     /* sizes; items: element, encoding? */
    PITH_TYPE_MEMREF,     /* sizes; items: element, layout?, memory space? */
    PITH_TYPE_VECTOR,     /* sizes; items: element; data: nothing, or a byte each: is it scalable */
    PITH_TYPE_OTHER,      /* none: it is of unknown syntax */
    PITH_ATTR_UNIT,       /* none */
    PITH_ATTR_INTEGER,    /* items: type; data: its bits, low byte first. Booleans are `i1`. */
    PITH_ATTR_FLOAT,      /* the same */
    PITH_ATTR_STRING,     /* data; items: type? */
    PITH_ATTR_SYMBOL,     /* items: strings, the outermost first */
    PITH_ATTR_ARRAY,      /* items */
    PITH_ATTR_DICTIONARY, /* items: string, value, string, value... */
    PITH_ATTR_DENSE,      /* items: type; data: as pith_attr_dense_data gives it */
    PITH_ATTR_OTHER,      /* none: it is of unknown syntax */
    /* For the rest, pith_attr_kind gives PITH_TYPE_OTHER or PITH_ATTR_OTHER. */
    PITH_TYPE_NONE,           /* none */
    PITH_TYPE_DECLARED,       /* name, such as "toy.vec"; items: parameter?... */
    PITH_TYPE_OPAQUE,         /* name: its unregistered dialect; data: the text after that */
    PITH_ATTR_DECLARED,       /* as for a type */
    PITH_ATTR_OPAQUE,         /* as for a type; items: type? */
    PITH_ATTR_DENSE_ARRAY,    /* items: element type; data */
    PITH_ATTR_DENSE_STRINGS,  /* items: type, then one string or all */
    PITH_ATTR_DENSE_RESOURCE, /* name; items: type; data: the blob, if any; numbers: alignment */
    PITH_ATTR_SPARSE,         /* items: type, dense indices, dense values */
    PITH_ATTR_STRIDED,        /* sizes: strides; numbers: offset */
    PITH_ATTR_AFFINE_MAP,     /* numbers: dimensions, symbols; items: affine expressions */
    PITH_ATTR_INTEGER_SET,    /* the same; data: a byte each: is it `== 0`, and not `>= 0` */
    PITH_ATTR_DISTINCT,       /* items: attribute. Each that is made is new, as is a resource. */
    PITH_LOC_UNKNOWN,         /* none */
    PITH_LOC_FILE,            /* name; numbers: line, column, and the end's, or 0 for the same */
    PITH_LOC_NAME,            /* name; items: location? */
    PITH_LOC_CALL_SITE,       /* items: callee, caller */
    PITH_LOC_FUSED,           /* items: metadata?, locations */
    PITH_AFFINE_ADD,          /* items: left, right, as for the next four */
    PITH_AFFINE_MUL,
    PITH_AFFINE_MOD,
    PITH_AFFINE_FLOOR_DIV,
    PITH_AFFINE_CEIL_DIV,
    PITH_AFFINE_CONSTANT, /* numbers: value */
    PITH_AFFINE_DIM,      /* numbers: position, as for the next */
    PITH_AFFINE_SYMBOL
} pith_kind;

#define PITH_DYNAMIC INT64_MIN /* a size, stride or offset written as `?` */
#define PITH_UNRANKED SIZE_MAX

typedef struct pith_parts {
    pith_kind kind;
    const char *name;
    int64_t numbers[4];
    const pith_attr *const *items;
    size_t count;
    const int64_t *sizes;
    size_t rank; /* how many sizes there are, or PITH_UNRANKED */
    const void *data;
    size_t size;
} pith_parts;

/* Makes any type, attribute or location, and checks it as the parser would. The parameters of a
 * declared one are converted as the properties in a pith_slot are. */
const pith_attr *pith_attr_make(pith_context *context, const pith_parts *parts);
/* The reverse. What the parts point to lasts as long as the context. */
bool pith_attr_parts(pith_context *context, const pith_attr *attr, pith_parts *parts);

pith_kind pith_attr_kind(const pith_attr *attr);
/* To compare attributes of two modules in one context. Unlike the pointer, it is the same for two
 * readings of a distinct attribute or a resource. */
uint64_t pith_attr_hash(pith_context *context, const pith_attr *attr);

/* It lasts until the handler returns. Each array has an item for `a` and one for `b`. */
typedef struct pith_difference {
    const char *texts[2]; /* where, and what is there, such as "value[3, 1] = 7 : i32" */
    /* NULL, or two distinct attributes; the texts then say only where. */
    const pith_attr *distinct[2];
    bool lacks_blob; /* one of two resources has no contents, so they may yet be the same */
} pith_difference;
typedef void pith_difference_handler(const pith_difference *difference, void *user);

/* Finds the differences that pith_print_outlines leaves out: the first in each large constant or
 * resource. Each pair of distinct attributes in the same place is given too, since only the rest of
 * the two modules can say whether they stand for each other. False only for a failure. */
bool pith_attr_compare(pith_context *context, const pith_attr *a, const pith_attr *b,
                       pith_difference_handler *handler, void *user);

/* As it is written, with no aliases. */
const char *pith_attr_text(pith_context *context, const pith_attr *attr);
/* Of a number, of elements or of another attribute that has a type. */
const pith_type *pith_attr_type(const pith_attr *attr);
/* The low 64 bits. */
int64_t pith_attr_int_value(const pith_attr *attr);
/* Rounded to the nearest double. */
double pith_attr_float_value(const pith_attr *attr);
/* The text of a string, or the last name of a symbol. It ends in NUL; `size` may be NULL. */
const char *pith_attr_string_value(const pith_attr *attr, size_t *size);
/* The items of an array, a dictionary or a tuple, the names in a symbol as strings, or a function
 * type's inputs and then results. */
size_t pith_attr_count(const pith_attr *attr);
const pith_attr *pith_attr_item(const pith_attr *attr, size_t index);
/* The name of a dictionary's item, or of a parameter of a declared type or attribute. */
const char *pith_attr_key(const pith_attr *attr, size_t index);
/* The bytes of dense numbers, little-endian, each in whole bytes. A splat has one element. */
const void *pith_attr_dense_data(const pith_attr *attr, size_t *size);

/* In bits, of an integer, index or float type. */
unsigned pith_type_width(const pith_type *type);
/* Of a tensor, memref, vector or complex type. */
const pith_type *pith_type_element(const pith_type *type);
/* The sizes of a tensor, memref or vector; NULL if it is unranked. */
const int64_t *pith_type_shape(const pith_type *type, size_t *rank);
size_t pith_type_input_count(const pith_type *function);

/* Any type or attribute from its text, such as "tensor<2xf32>" or "dense<1> : tensor<2xi8>". */
const pith_attr *pith_attr_parse(pith_context *context, const char *text);
/* Wraps to the width of an integer or index type. */
const pith_attr *pith_attr_int(pith_context *context, const pith_type *type, int64_t value);
/* Rounds to a float type. */
const pith_attr *pith_attr_float(pith_context *context, const pith_type *type, double value);
const pith_attr *pith_attr_string(pith_context *context, const char *text, size_t size);
/* Of a tensor or vector type with a static shape, from bytes as pith_attr_dense_data gives them. */
const pith_attr *pith_attr_dense(pith_context *context, const pith_type *type, const void *data,
                                 size_t size);
/* The integer for a keyword, or for flags with their separator, of an enum such as "toy.Rounding";
 * and the reverse. */
const pith_attr *pith_attr_enum(pith_context *context, const char *name, const char *keyword);
const char *pith_attr_keyword(pith_context *context, const char *name, const pith_attr *attr);

/* Editing. An edit that would leave a dangling use is refused; pith_verify checks the rest. The
 * IR that is passed in must belong to `module`. A NULL from a failed call fails the next too. */

typedef struct pith_op_spec {
    const char *name;
    const pith_op *location_of; /* NULL for the unknown location */
    pith_value *const *operands;
    size_t operand_count;
    const pith_type *const *result_types;
    size_t result_count;
    const pith_attr *attributes; /* a dictionary, with the properties in it; or NULL */
    pith_block *const *successors;
    size_t successor_count;
    size_t region_count; /* they start empty */
} pith_op_spec;

/* These put the op in `block`, before `next`, or last if `next` is NULL. NULL `attributes` are
 * refused if the last call was a pith_attr_parse or a pith_attr_make that failed, or if a
 * dictionary has failed so with no edit and no other dictionary since. */
pith_op *pith_op_create(pith_module *module, const pith_op_spec *spec, pith_block *block,
                        pith_op *next);

/* What goes in a slot: `count` items of the one array that suits it. For regions it is only their
 * number. A property may be given as a plain integer, a keyword of its enum, or an array of those,
 * and becomes what its constraint wants. */
typedef struct pith_slot {
    const char *name;
    size_t count;
    pith_value *const *values;
    const pith_attr *const *attrs; /* the types of results, or one property */
    pith_block *const *blocks;
    const pith_op *op; /* only for the argument of a hook */
} pith_slot;

/* Makes a declared op by the names of its slots, in any order. A `**` slot is named once for each
 * list, and a name with a dot is an attribute. Result types that are left out are inferred, segment
 * sizes are filled in, and regions start empty. `location` may be NULL for the unknown one. */
pith_op *pith_op_build(pith_module *module, const char *name, const pith_attr *location,
                       const pith_slot *slots, size_t count, pith_block *block, pith_op *next);
pith_op *pith_op_clone(pith_module *module, const pith_op *op, pith_block *block, pith_op *next);
bool pith_op_move(pith_module *module, pith_op *op, pith_block *block, pith_op *next);
/* Nothing outside the op may use what it defines. */
bool pith_op_erase(pith_module *module, pith_op *op);
/* Gives the uses of each result to one of `values`, and erases the op. */
bool pith_op_replace(pith_module *module, pith_op *op, pith_value *const *values, size_t count);
bool pith_op_set_operand(pith_module *module, pith_op *op, size_t index, pith_value *value);
/* Before the operand of that index in the slot, or among all operands if the slot has no name. In a
 * `**` slot they join the list of the operand before them, or the first. */
bool pith_op_insert_operands(pith_module *module, pith_op *op, size_t index, const pith_slot *slot);
bool pith_op_erase_operand(pith_module *module, pith_op *op, size_t index);
bool pith_op_set_successor(pith_module *module, pith_op *op, size_t index, pith_block *block);
bool pith_op_set_attr(pith_module *module, pith_op *op, const char *name, const pith_attr *value);
bool pith_op_erase_attr(pith_module *module, pith_op *op, const char *name);
bool pith_op_set_loc(pith_module *module, pith_op *op, const pith_attr *location);
bool pith_value_replace_uses(pith_module *module, pith_value *value, pith_value *replacement);
bool pith_value_set_type(pith_module *module, pith_value *value, const pith_type *type);
/* Of a block argument. */
bool pith_value_set_loc(pith_module *module, pith_value *value, const pith_attr *location);

/* A new last block of the region. */
pith_block *pith_block_create(pith_module *module, pith_region *region);
/* These two put a block, or all blocks of a region, in `to`: before `next`, or last if it is NULL.
 */
bool pith_block_move(pith_module *module, pith_block *block, pith_region *to, pith_block *next);
bool pith_region_move(pith_module *module, pith_region *region, pith_region *to, pith_block *next);
/* Moves the op and those after it to a new block that follows theirs. */
pith_block *pith_block_split(pith_module *module, pith_op *op);
/* Nothing outside the block may branch to it or use what it defines. */
bool pith_block_erase(pith_module *module, pith_block *block);
/* For the entry block of a function, these two and pith_value_set_type keep its type in step. */
pith_value *pith_block_add_argument(pith_module *module, pith_block *block, const pith_type *type);
bool pith_block_erase_argument(pith_module *module, pith_block *block, size_t index);

/* Reports at the op, or nowhere if it is NULL. Returns false, for a failing pass to return. */
bool pith_report(pith_module *module, const pith_op *op, pith_severity severity,
                 const char *message);

/* Your own passes */

typedef struct pith_pass pith_pass;

typedef enum {
    PITH_OPTION_BOOL,
    PITH_OPTION_INT,
    PITH_OPTION_STRING,
    PITH_OPTION_LIST
} pith_option_kind;

typedef struct pith_option {
    const char *name;
    pith_option_kind kind;
    const char *default_value; /* as a user would write it; NULL for false, 0 or empty */
    const char *summary;
} pith_option;

typedef struct pith_pass_spec {
    const char *name;
    const char *summary;
    const char *anchor; /* the only op that it runs on, such as "func.func"; NULL for any */
    const pith_option *options;
    size_t option_count;
    /* The root of `module` is the op to work on. The handle lasts for this call, and is not
     * yours to destroy. It fails if it returns false or if an error is reported. */
    bool (*run)(pith_pass *pass, pith_module *module, void *user);
    void *user;
    /* It may run on several roots at once, and then must use only the `module` that it is given
     * and that module's pith_module_context. */
    bool thread_safe;
} pith_pass_spec;

/* The pass can then be named in pipelines, and is a flag of pith_opt_main. */
bool pith_register_pass(pith_context *context, const pith_pass_spec *spec);
/* An integer (0 or 1 for a bool), a string or an array of strings. NULL if it is not declared. */
const pith_attr *pith_pass_option(const pith_pass *pass, const char *name);

/* Hooks: C that your dialect and rule files name */

/* What a directive works with, during one call. */
typedef struct pith_syntax pith_syntax;

/* The result of a fold: one of the two. */
typedef struct pith_folded {
    pith_value *value;
    const pith_attr *constant;
} pith_folded;

/* Set `parse` and `print`, or one other callback. The handles that it gets last for that call, and
 * only a rewrite may edit. It fails if an error is reported. pith remembers and repeats calls, so
 * the outcome must depend only on what the callback is given. */
typedef struct pith_hook {
    const char *name; /* "dialect.name" */
    /* Of a directive or a function, up to the first PITH_NO_SLOT. A function's may be operands, or
     * their types, or a property (any constant), or an op. Where it is `none`, the count is 0. */
    pith_slot_kind arguments[12];
    /* `custom<name>(...)` in a format. False is a failure. `op` is NULL for a type or attribute. */
    bool (*parse)(pith_syntax *syntax, void *user);
    bool (*print)(pith_syntax *syntax, const pith_op *op, const pith_slot *arguments, void *user);
    /* `verify name;`. False if the op is invalid: say why with pith_report. */
    bool (*verify)(pith_module *module, const pith_op *op, void *user);
    /* `name(...)` in an expression. NULL is `none`. */
    const pith_attr *(*function)(pith_context *context, const pith_slot *arguments, void *user);
    /* `hook name: ops;` in a rule file. `constants` has each operand's constant or NULL. It fills
     * in all results, or returns false if the op does not fold. */
    bool (*fold)(pith_module *module, const pith_op *op, const pith_attr *const *constants,
                 pith_folded *results, void *user);
    /* The same. It has applied if it edits. The root is the nearest isolated op around `op`. */
    void (*rewrite)(pith_module *module, pith_op *op, void *user);
    void *user;
    bool thread_safe; /* as for a pass. If it is not, the context starts no threads. */
} pith_hook;

/* Before a file that names it is loaded. */
bool pith_register_hook(pith_context *context, const pith_hook *hook);

/* The phrases of a directive. For each, what pith_syntax_read gives and pith_syntax_write takes. */
typedef enum {
    PITH_PHRASE_KEYWORD,     /* a string. It is in quotes unless it is an identifier. */
    PITH_PHRASE_SYMBOL_NAME, /* `@name`: a string */
    PITH_PHRASE_INTEGER,     /* with no type: an i64 */
    PITH_PHRASE_TYPE,
    PITH_PHRASE_ATTR,
    PITH_PHRASE_ARGUMENT,      /* `%a: i32`, of the next region that is read or written: its type */
    PITH_PHRASE_ARGUMENT_NAME, /* `%a` alone: `unit`. pith_syntax_set gives it a type. */
    PITH_PHRASE_OPERAND,       /* these three are only for pith_syntax_at */
    PITH_PHRASE_REGION,
    PITH_PHRASE_SUCCESSOR
} pith_phrase;

pith_context *pith_syntax_context(pith_syntax *syntax);
/* Reads or writes a keyword or punctuation. Writing takes any text, and indents after a newline. */
bool pith_syntax_token(pith_syntax *syntax, const char *text);
/* Reads or writes the next item of an argument, as a format would: an operand, a type, a region, a
 * successor, the property, or `attributes {...}` for attr-dict, with a space before it. */
bool pith_syntax_item(pith_syntax *syntax, size_t argument);
/* These read. The first takes the token only if it is next. */
bool pith_syntax_accept(pith_syntax *syntax, const char *token);
bool pith_syntax_at(pith_syntax *syntax, pith_phrase phrase);
const pith_attr *pith_syntax_read(pith_syntax *syntax, pith_phrase phrase);
/* Sets a property, or adds a type: for a region, to the first argument name that lacks one. */
bool pith_syntax_set(pith_syntax *syntax, size_t argument, const pith_attr *attr);
/* For an argument, `attr` is ignored: each call writes the next one of the next region. */
bool pith_syntax_write(pith_syntax *syntax, pith_phrase phrase, const pith_attr *attr);
/* Reports an error at the next token, or at the op that is printed. Returns false. */
bool pith_syntax_fail(pith_syntax *syntax, const char *message);

/* The driver */

/* All of pith-opt: returns its exit status. Unless it is NULL, `setup` is called first, to add
 * passes, dialects and rules to the driver's context. It tunes the process's malloc for its run. */
int pith_opt_main(int argc, char *const *argv, bool (*setup)(pith_context *context, void *user),
                  void *user);
/* The same for pith-run. */
int pith_run_main(int argc, char *const *argv, bool (*setup)(pith_context *context, void *user),
                  void *user);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
