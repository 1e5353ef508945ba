/* A call from Fortran or Python comes through a binding, whose own code is no use to the user. */
#pragma once

#include "model/requests.h"
#include "model/site.h"

/* Whether the program may make such calls. */
extern SOLO_HIDDEN bool solo_has_bindings;

/* For the functions that Fortran calls. */
#define SOLO_FORTRAN_BINDING __attribute__((section("solo_fortran")))

/* In the first shmem_init. */
void solo_bindings_open(void);
bool solo_is_fortran_binding(const void *code);
/* The stack of the script that has led to this call, or 0 if the caller is the user's own code. */
solo_site solo_script_stack(struct solo_modules *modules, const void *caller);

/* Around each call that is routed, during which it is not safe to ask the interpreter. The first
 * returns whether the call comes through a binding. */
bool solo_bindings_enter(struct solo_modules *modules, const void *caller);
void solo_bindings_leave(const struct solo_call *call);
