/* Fortran, Python and other libraries' names. */
#include "support/shell.h"

SUITE(languages);

SCRIPT_TESTS(languages)
