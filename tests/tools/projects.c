/* oshverify on whole projects. */
#include "support/shell.h"

SUITE(projects);

SCRIPT_TESTS(projects)
