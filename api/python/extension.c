/* extension.c: the module `pith._pith`, which the package `pith` exports. */
#include "api/python/binding.h"

PyTypeObject *context_type, *module_type, *attr_type, *walk_type;
PyTypeObject *op_type, *region_type, *block_type, *value_type;
PyObject *handle_error;

static PyMethodDef functions[] = {
    METHOD("parse", module_parse, WITH_KEYWORDS,
           "($module, source, /, context=None, *, name=None, verify=True, implicit_module=True, "
           "allow_unknown_syntax=False)",
           "Read a module from text, from bytes of text or bytecode, or from a path object.\n\n"
           "Without a context it gets one of its own, which allows unregistered dialects if "
           "unknown\nsyntax is allowed. `name` stands for the text in diagnostics."),
    METHOD("_float", make_float, METH_VARARGS, "($module, type, value, /)",
           "The constant of a float type that is nearest to the value."),
    {0}};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "pith._pith", "The C part of pith.", -1,
                                 .m_methods = functions};

static bool add_type(PyObject *package, PyType_Spec *spec, PyTypeObject **type)
{
    *type = (PyTypeObject *)PyType_FromSpec(spec);
    return *type && PyModule_AddType(package, *type) == 0;
}

static bool add_types(PyObject *package)
{
    return add_type(package, &context_spec, &context_type) &&
           add_type(package, &module_spec, &module_type) &&
           add_type(package, &attr_spec, &attr_type) && add_type(package, &walk_spec, &walk_type) &&
           add_type(package, &op_spec, &op_type) && add_type(package, &region_spec, &region_type) &&
           add_type(package, &block_spec, &block_type) &&
           add_type(package, &value_spec, &value_type);
}

static bool add_handle_error(PyObject *package)
{
    handle_error = PyErr_NewExceptionWithDoc(
        "pith.HandleError",
        "An object is erased, closed or in use, or belongs to another module or context.",
        PyExc_ValueError, NULL);
    return PyModule_AddObjectRef(package, "HandleError", handle_error) == 0;
}

PyMODINIT_FUNC PyInit__pith(void)
{
    OWNED PyObject *package = PyModule_Create(&definition);
    bool is_ready = package && turns_set_up() && add_types(package) && add_handle_error(package) &&
                    PyModule_AddStringConstant(package, "__version__", pith_version()) == 0;
    return is_ready ? Py_NewRef(package) : NULL;
}
