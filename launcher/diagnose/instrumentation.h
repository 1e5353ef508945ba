/* What the two files that look for unseen accesses share. */
#pragma once

#include "diagnose/sources.h"

bool module_has_hooks(Dwfl_Module *module);
bool unit_is_by_gcc(Dwarf_Die *unit);
bool unit_is_instrumented(Dwarf_Die *unit);
bool is_runtime_function(const char *name);
