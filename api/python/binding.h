/* binding.h: the objects of the Python package, and the rules that keep their pointers valid.
 *
 * A handle keeps its module alive, and a module or an attribute its context. Erased IR keeps its
 * memory until its module goes, so a handle can always be asked whether it is still good.
 *
 * Any Python code may close a module or let another thread run. So each method has three steps:
 *   1. It converts its arguments, which may run Python code.
 *   2. It checks its handles and calls the library. No Python code runs here, so the GIL makes the
 *      step atomic. Only long work gives up the GIL, and it claims the context first (turns.c).
 *   3. It hands over the diagnostics, which may run Python code again.
 * Step 2 may make objects with the functions of objects.c, which never start the collector.
 *
 * A function that returns NULL or false has set an exception, unless its comment says otherwise. */
#ifndef PITH_API_PYTHON_BINDING_H
#define PITH_API_PYTHON_BINDING_H

#define Py_LIMITED_API 0x030B0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "api/pith.h"
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>

/* A diagnostic that Python has not seen yet. */
typedef struct Report {
    pith_severity severity;
    char *message, *file;
    uint32_t line, column;
} Report;

typedef struct Reports {
    Report *items;
    size_t count, capacity;
    size_t first_new;   /* those before it belong to the runs around the call under way */
    bool out_of_memory; /* in the library, or for keeping a report */
} Reports;

typedef struct Turns {
    sem_t free;
    uint64_t owner; /* the thread that does long work, or 0 */
    unsigned depth; /* of its claims */
    unsigned forks; /* how many lay behind the process when `free` was set up */
} Turns;

typedef struct CachedName {
    const char *text;
    PyObject *string;
} CachedName;

enum { NAME_CACHE_BITS = 8 };

typedef struct Context {
    PyObject ob_base;
    pith_context *pointer; /* NULL once it is closed */
    Turns turns;
    Reports reports;
    PyObject *passes;       /* a list with a function and the names of its options for each */
    struct Run *run;        /* the innermost pipeline under way */
    struct Orphan *orphans; /* modules that were dropped during long work */
    CachedName names[1 << NAME_CACHE_BITS];
} Context;

typedef struct Module {
    PyObject ob_base;
    Context *context;
    pith_module *pointer; /* NULL once it is closed */
    pith_module *whole;   /* the same, but in a pass the module that the pass's root is part of */
    const char *why_closed;
    size_t runs; /* how many pipelines have started on it */
    bool is_running;
} Module;

/* An op, a region, a block or a value. */
typedef struct Handle {
    PyObject ob_base;
    Module *module;
    void *pointer;
} Handle;

typedef struct Attr {
    PyObject ob_base;
    Context *context;
    const pith_attr *pointer;
} Attr;

extern PyTypeObject *context_type, *module_type, *attr_type, *walk_type;
extern PyTypeObject *op_type, *region_type, *block_type, *value_type;
extern PyType_Spec context_spec, module_spec, attr_spec, walk_spec;
extern PyType_Spec op_spec, region_spec, block_spec, value_spec;
extern PyObject *handle_error;

/* No type has subclasses, and only contexts and modules can be made by calling their type. */
#define TYPE_FLAGS (Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_IMMUTABLETYPE)
#define HANDLE_FLAGS (TYPE_FLAGS | Py_TPFLAGS_DISALLOW_INSTANTIATION)

/* Rows of tables. A docstring starts with the signature, as `inspect` wants it. */
#define METHOD(name, function, flags, parameters, doc)                                             \
    {                                                                                              \
        name, (PyCFunction)(void (*)(void))(function), flags, name parameters "\n--\n\n" doc       \
    }
#define WITH_KEYWORDS (METH_VARARGS | METH_KEYWORDS)
#define KEYWORDS(...) ((char *[]){__VA_ARGS__, NULL})
#define UNUSED __attribute__((unused))

/* objects.c */

static inline void drop_reference(PyObject **object)
{
    Py_XDECREF(*object);
}

/* For a variable whose reference goes at the end of its scope. */
#define OWNED __attribute__((cleanup(drop_reference)))

/* Zeroed. */
void *object_new(PyTypeObject *type);
/* The end of each tp_dealloc. It then drops the reference to `owner`. */
void object_free(void *object, void *owner);
PyObject *list_new(void);
/* Takes the reference to `item`, which may be the NULL of a failure. */
bool list_add(PyObject *list, PyObject *item);
PyObject *compare_pointers(const void *a, const void *b, int operation);
Py_hash_t hash_pointer(const void *pointer);
/* Sets an exception and returns NULL. */
void *refuse(PyObject *exception, const char *message);
bool require_type(PyObject *object, PyTypeObject *type);
/* Calls a function of pith._support, with arguments as for Py_BuildValue in parentheses. */
PyObject *call_support(const char *function, const char *format, ...);

/* The bytes of a `str`. Those that are not UTF-8 stand there as surrogates, as in file names. */
typedef struct Text {
    const char *data;
    Py_ssize_t size;
    PyObject *owner;
} Text;

static inline void drop_text(Text *text)
{
    Py_XDECREF(text->owner);
}

#define OWNED_TEXT __attribute__((cleanup(drop_text)))

/* Converters for "O&" that fill in a Text. The first takes any buffer too. A name has no NUL. */
int read_text(PyObject *object, void *result);
int read_name(PyObject *object, void *result);
int read_optional_name(PyObject *object, void *text);
int read_path(PyObject *object, void *text);
/* A path stands for its file. `text` keeps what the source points to. */
bool read_source(PyObject *object, const char *name, Text *text, pith_source *source);
PyObject *string_of_size(const char *data, size_t size);
/* None for NULL. */
PyObject *string_new(const char *text);

/* An array from PyMem_Calloc, which goes at the end of its scope. */
static inline void drop_array(void *array)
{
    PyMem_Free(*(void **)array);
}

#define OWNED_ARRAY __attribute__((cleanup(drop_array)))

void *array_new(size_t count, size_t size);

/* stack.c */

/* The arguments of one call of the library. */
typedef struct Job {
    pith_context *context;
    pith_module *module;
    pith_op *op, *next;
    pith_region *region;
    pith_block *block;
    pith_value *value;
    const pith_attr *attr;
    const char *name, *text;
    size_t number;
    void *data;
} Job;

/* It returns NULL for a failure, and touches no Python object. */
typedef const void *Work(const Job *job);

/* Defines a Work that makes one call, which gives a pointer or a bool. */
#define WORK_FOR_POINTER(name, call)                                                               \
    static const void *name(const Job *job)                                                        \
    {                                                                                              \
        return call;                                                                               \
    }
#define WORK(name, call) WORK_FOR_POINTER(name, (call) ? job : NULL)

/* Does the work with PITH_STACK_SIZE bytes of stack. Every call that may recurse goes through here.
 * It needs no GIL and sets no exception; `reports` learns of a failure. */
void *on_large_stack(Reports *reports, Work *work, const Job *job);
/* From inside such work, calls the function on the thread that asked for the work. */
void on_calling_thread(void (*function)(void *data), void *data);

/* turns.c */

bool turns_set_up(void);
void turns_init(Turns *turns);
/* Waits until no other thread works in the context, and requires it to be open. After that it does
 * not wait again until the GIL has been given up. */
bool context_enter(Context *context);
/* The same, and keeps other threads out until context_release. */
bool context_claim(Context *context);
void context_release(Context *context);
/* Destroys the module now, or when the long work in its context is over. */
void discard_module(Context *context, pith_module *module);

/* reports.c */

/* A diagnostic handler whose `user` is a Reports. */
void keep_report(const pith_diagnostic *diagnostic, void *user);
void reports_free(Reports *reports);
/* Step 3: issues the new diagnostics as warnings, or raises them if the call has failed. */
bool reports_deliver(Context *context, bool succeeded);
/* Does the work, and then step 3. */
void *perform(Context *context, Work *work, Job job);
/* Does the work without the GIL, in a context that has been claimed. Sets no exception. */
void *perform_long(Context *context, Work *work, Job job);

/* context.c and pass.c */

/* A new reference: to the context itself, or for None to a new one. */
PyObject *context_or_new(PyObject *given, bool allows_unregistered);
/* Enters the context for a change that a running pipeline would not expect. */
bool context_enter_idle(Context *context);
PyObject *context_register_pass(Context *self, PyObject *args, PyObject *keywords);
PyObject *module_run(Module *self, PyObject *pipeline);
PyObject *module_run_checked(Module *self, PyObject *pipeline);

/* module.c, print.c and call.c */

Module *module_wrap(Context *context, pith_module *pointer, pith_module *whole);
PyObject *module_parse(PyObject *package, PyObject *args, PyObject *keywords);
/* Enters its context, and requires the module to be open. */
bool module_enter(Module *module);
/* The same with a claim. */
bool module_claim(Module *module);
void module_close(Module *module, const char *why);
/* As `perform`, for work that reads the module, and for work that changes it. */
void *module_ask(Module *module, Work *work, Job job);
void *module_edit(Module *module, Work *work, Job job);

/* What the library writes, gathered in C. */
typedef struct Output {
    char *data;
    size_t size, capacity;
    Reports *reports;
} Output;

static inline void drop_output(Output *output)
{
    free(output->data);
}

#define OWNED_OUTPUT __attribute__((cleanup(drop_output)))

/* A pith_writer whose `user` is an Output. */
bool output_gather(void *user, const char *data, size_t size);

/* These take a module or an op. */
PyObject *print_str(PyObject *self);
PyObject *print_text(PyObject *self, PyObject *args, PyObject *keywords);
#define TEXT_METHOD                                                                                \
    METHOD("text", print_text, WITH_KEYWORDS,                                                      \
           "($self, /, *, generic=False, debug_info=False, local_scope=False, "                    \
           "skip_regions=False)",                                                                  \
           "The text, as pith-opt prints it with the flags of these names.")
PyObject *module_bytecode(Module *self, PyObject *unused);
PyObject *module_call(Module *self, PyObject *args, PyObject *keywords);

/* walk.c. It takes a module or an op. */
PyObject *walk_new(PyObject *self, PyObject *args, PyObject *keywords);
#define WALK_METHOD                                                                                \
    METHOD("walk", walk_new, WITH_KEYWORDS, "($self, /, *, post_order=False)",                     \
           "Iterate over all ops inside, outer ops first unless post_order is set.\n\n"            \
           "The loop may erase or replace its op.")

/* handle.c */

/* None for NULL. */
PyObject *handle_new(Module *module, PyTypeObject *type, const void *pointer);
/* The same for the result of an edit, where NULL is a failure. */
PyObject *handle_made(Module *module, PyTypeObject *type, const void *pointer);
/* Enters the handle's module, and gives its pointer if that has not been erased. */
void *handle_enter(const Handle *handle);
/* The same for an argument, which must be of that type and of that module. */
void *handle_argument(Module *module, PyTypeObject *type, PyObject *object);
/* The same for each item of a tuple. The array is for OWNED_ARRAY. */
void *handle_arguments(Module *module, PyTypeObject *type, PyObject *tuple);
/* Sets `block` and `next`: before an op, or at the end of a block. */
bool read_place(Module *module, PyObject *place, Job *job);
/* Counts a negative index from the end. */
bool read_index(Py_ssize_t index, size_t count, Job *job);
PyObject *none_if(bool succeeded);

void handle_dealloc(Handle *self);
int handle_traverse(Handle *self, visitproc visit, void *arg);
PyObject *handle_compare(Handle *self, PyObject *other, int operation);
Py_hash_t handle_hash(Handle *self);
PyObject *handle_repr(Handle *self);
PyObject *handle_get_module(Handle *self, void *unused);
PyObject *handle_get_exists(Handle *self, void *unused);

#define HANDLE_SLOTS                                                                               \
    {Py_tp_dealloc, handle_dealloc}, {Py_tp_traverse, handle_traverse},                            \
        {Py_tp_richcompare, handle_compare}, {Py_tp_hash, handle_hash},                            \
    {                                                                                              \
        Py_tp_repr, handle_repr                                                                    \
    }
#define PROPERTY(name, get, set, doc)                                                              \
    {                                                                                              \
        name, (getter)(get), (setter)(set), doc, NULL                                              \
    }
#define HANDLE_PROPERTIES                                                                          \
    PROPERTY("module", handle_get_module, NULL, "The module that it belongs to."),                 \
        PROPERTY("exists", handle_get_exists, NULL,                                                \
                 "False once it has been erased, or its module closed.")

/* op.c, op_methods.c and build.c */

extern PyMethodDef op_methods[];
int op_set_attr(Handle *self, PyObject *key, PyObject *value);
int op_set_location(Handle *self, PyObject *location, void *unused);
/* These two take a block or an op as the place. */
PyObject *build_by_slots(Handle *place, PyObject *args, PyObject *slots);
PyObject *build_generic(Handle *place, PyObject *args, PyObject *keywords);
#define BUILD_PARAMETERS "($self, name, location=None, /, **slots)"
#define CREATE_PARAMETERS                                                                          \
    "($self, name, /, operands=(), results=(), *, attributes=None, successors=(), regions=0, "     \
    "location=None)"

/* attr.c */

/* None for NULL. */
PyObject *attr_new(Context *context, const pith_attr *pointer);
/* The same where NULL is a failure. */
PyObject *attr_made(Context *context, const pith_attr *pointer);
/* The pointer of an attribute, which must be of that context. Enter the context first. */
const pith_attr *attr_argument(Context *context, PyObject *object);
/* The same for each item of a tuple, with NULL for None. The array is for OWNED_ARRAY. */
const pith_attr **attr_arguments(Context *context, PyObject *tuple);

/* make.c */

/* For step 1: the attribute for a plain value. The second lets None pass. */
PyObject *to_attr(Context *context, PyObject *value);
PyObject *to_optional_attr(Context *context, PyObject *value);
/* The type for its text, and a tuple of such types. */
PyObject *to_type(Context *context, PyObject *value);
PyObject *to_types(Context *context, PyObject *values);

PyObject *context_attr(Context *self, PyObject *args, PyObject *keywords);
PyObject *context_parse_attr(Context *self, PyObject *given);
PyObject *context_make(Context *self, PyObject *args, PyObject *keywords);
PyObject *context_enum(Context *self, PyObject *args);
PyObject *make_float(PyObject *package, PyObject *args);

#endif
