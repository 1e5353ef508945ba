/* Puts a message into the words of a Fortran program. */
#pragma once

#include "common.h"

/* The first of the sites is the one that the message is about, and the others may be mentioned in
 * it. Returns a copy for the caller to free, which differs only if they are in Fortran sources. */
char *fortran_reworded(const char *text, const solo_site *sites, size_t count);
/* What to add to a finding whose call may have been given a copy of a section, or NULL. */
const char *fortran_section_note(enum solo_kind kind, solo_site site);
