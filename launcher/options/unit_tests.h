/* Each ShmemTest starts an oshrun of its own. When the test binary is itself run under oshrun, the
 * outer one's options reach the inner ones through a variable. */
#pragma once

#include "options/options.h"

#include <jansson.h>

#define UNIT_TESTS_OPTIONS "SOLOSHMEM_TEST_OPTIONS"

/* The binary itself runs once, so this refuses any other count of PEs. */
void unit_tests_settle_count(struct options *options);
void unit_tests_pass_on(const struct options *options);
/* A list that ends with NULL, and is empty unless this is a test's oshrun. Quits if the outer one
 * has an option that cannot be passed on. */
char **unit_tests_inherited_options(void);
/* Each call gives the next file that the outer one's --suppress has named, and then NULL. */
char *unit_tests_inherited_suppressions(void);
/* A test's oshrun hands its findings to the outer one, which adds them to its own for --check-json.
 */
void unit_tests_share_findings(const json_t *findings);
void unit_tests_collect_findings(json_t *findings);
/* "suite/name" if this job is a ShmemTest's, and else NULL. */
const char *unit_tests_name(void);
/* Whether the program is a binary of ShmemTests, which launch their own jobs. */
bool unit_tests_are_in(const char *program);
