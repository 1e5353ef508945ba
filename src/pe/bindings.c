/* Python's frames come from its stable C interface, which we look up as the program runs. */
#include "pe/bindings.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool solo_has_bindings;

/* X(name, result, parameters) */
#define PYTHON_FUNCTIONS(X)                                             \
    X(Py_IsInitialized, int, (void))                                    \
    X(PyGILState_Ensure, int, (void))                                   \
    X(PyGILState_Release, void, (int state))                            \
    X(PyEval_GetFrame, void *, (void))                                  \
    X(PyFrame_GetBack, void *, (void *frame))                           \
    X(PyFrame_GetCode, void *, (void *frame))                           \
    X(PyFrame_GetLineNumber, int, (void *frame))                        \
    X(PyObject_GetAttrString, void *, (void *object, const char *name)) \
    X(PyUnicode_AsUTF8, const char *, (void *text))                     \
    X(PyErr_Clear, void, (void))                                        \
    X(Py_IncRef, void, (void *object))                                  \
    X(Py_DecRef, void, (void *object))
#define POINTER(name, result, parameters) result(*name) parameters;
static struct {
    PYTHON_FUNCTIONS(POINTER)
} python;
static bool has_python;

static SOLO_THREAD_LOCAL struct {
    unsigned depth;
    solo_site stack;
} current;

void solo_bindings_open(void)
{
    has_python = true;
#define LOOK_UP(name, ...) \
    has_python = has_python && (*(void **)&python.name = dlsym(RTLD_DEFAULT, #name));
    PYTHON_FUNCTIONS(LOOK_UP)
    solo_has_bindings = has_python || dlsym(RTLD_DEFAULT, "_gfortran_set_args");
}

bool solo_is_fortran_binding(const void *code)
{
    extern SOLO_HIDDEN const char __start_solo_fortran[], __stop_solo_fortran[];
    return (const char *)code > __start_solo_fortran && (const char *)code <= __stop_solo_fortran;
}

/* An extension of the user's that calls us has lines of its own. */
static bool is_pythons(const void *caller)
{
    static SOLO_THREAD_LOCAL const void *last;
    Dl_info code, interpreter;
    if (caller == last) return true;
    if (!dladdr(caller, &code) || !dladdr((void *)python.Py_IsInitialized, &interpreter))
        return false;
    if (code.dli_fbase != interpreter.dli_fbase && !strstr(code.dli_fname, "/shmem4py/") &&
        !strstr(code.dli_fname, "ffi"))
        return false;
    last = caller;
    return true;
}

static unsigned number_script(struct solo_modules *modules, const char *file)
{
    static char last_file[PATH_MAX];
    static unsigned last_number;
    char path[PATH_MAX] = SOLO_SCRIPT_MARK, *real;
    if (strcmp(file, last_file) == 0) return last_number;
    real = realpath(file, NULL);
    strncat(path, real ? real : file, sizeof path - sizeof SOLO_SCRIPT_MARK);
    free(real);
    snprintf(last_file, sizeof last_file, "%s", file);
    return last_number = solo_modules_add(modules, path);
}

/* 0 for a frame of an installed package or of Python itself. */
static solo_site place_of(struct solo_modules *modules, void *frame)
{
    void *code = python.PyFrame_GetCode(frame),
         *name = python.PyObject_GetAttrString(code, "co_filename");
    const char *file = name ? python.PyUnicode_AsUTF8(name) : NULL;
    if (!file) python.PyErr_Clear();
    bool is_users = file && !strstr(file, "/shmem4py/") && !strstr(file, "/lib/python") &&
                    !strstr(file, "<frozen");
    unsigned number = is_users ? number_script(modules, file) : 0;
    python.Py_DecRef(name);
    python.Py_DecRef(code);
    return number ? (solo_site)number << SOLO_SITE_OFFSET_BITS |
                        (uint32_t)python.PyFrame_GetLineNumber(frame)
                  : 0;
}

solo_site solo_script_stack(struct solo_modules *modules, const void *caller)
{
    solo_site places[SOLO_MAX_FRAMES];
    size_t count = 0;
    if (!has_python || !is_pythons(caller)) return 0;
    if (current.depth) return current.stack;
    if (!python.Py_IsInitialized()) return 0;
    int state = python.PyGILState_Ensure();
    void *frame = python.PyEval_GetFrame();
    python.Py_IncRef(frame);
    while (frame) {
        if (count < SOLO_MAX_FRAMES && (places[count] = place_of(modules, frame))) count++;
        void *outer = python.PyFrame_GetBack(frame);
        python.Py_DecRef(frame);
        frame = outer;
    }
    python.PyGILState_Release(state);
    return count ? solo_stack_add(modules, places, count) : 0;
}

bool solo_bindings_enter(struct solo_modules *modules, const void *caller)
{
    if (!current.depth) current.stack = solo_script_stack(modules, caller);
    current.depth++;
    return current.stack || solo_is_fortran_binding(caller);
}

void solo_bindings_leave(const struct solo_call *call)
{
    (void)call;
    if (current.depth) current.depth--;
}
