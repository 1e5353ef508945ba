/* oshverify. */
#include "support/shell.h"

SUITE(verifying);

SCRIPT_TESTS(verifying)
