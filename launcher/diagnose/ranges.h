/* Finds what holds an address. libdw goes through all symbols, or all scopes, for each question. */
#pragma once

#include <elfutils/libdwfl.h>
#include <stdbool.h>

/* The function's name, or NULL. */
const char *ranges_symbol_at(Dwfl_Module *module, GElf_Addr address, GElf_Off *offset);
/* The outermost entry below `scope` that has code at the address. */
bool ranges_entry_at(Dwarf_Die *scope, Dwarf_Addr address, Dwarf_Die *found);
