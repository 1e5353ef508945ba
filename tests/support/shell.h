/* Runs commands as a user would type them, each test in an empty directory of its own.
 *
 * The PATH has the commands and the test programs. $SOURCE and $BUILD are the two trees. */
#pragma once

#include "base/text.h"

#include <criterion/criterion.h>
#include <criterion/parameterized.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* The last command, with its stdout and stderr together. */
extern struct outcome {
    char *command, *output;
    int status;
} last;

/* bash runs it with -e and pipefail, and with the functions in functions.bash. */
SOLO_PRINTF(1) int shell(const char *format, ...);

#define EXPECT(condition)                                                                       \
    cr_assert(condition, "%s\n$ %s\n%.6000s[status %d]", #condition, last.command, last.output, \
              last.status)
#define RUN(status, ...) EXPECT(shell(__VA_ARGS__) == (status))
#define SAYS(text) EXPECT(strstr(last.output, text))
#define LACKS(text) EXPECT(!strstr(last.output, text))
#define PRINTS(text) EXPECT(strcmp(last.output, text) == 0)
int times_said(const char *text);

/* Asserts that the file is valid JSON. The value lasts until the next call. */
json_t *read_json(const char *name);
const char *text_at(const json_t *object, const char *key);

/* Makes a system call fail with EPERM from now on, as a container's profile does. */
void forbid_system_call(int number);
/* For tests that cannot share a process with AddressSanitizer. */
void skip_if_sanitized(void);

/* For tests that are slow, or that need more than the product's own packages. */
void only_with_all(void);
/* For tests that take a few seconds, and that a sanitized build should run all the same. */
void only_with_all_or_sanitizers(void);

/* A parameter for each line that the command prints. */
struct line {
    char text[256];
};
struct criterion_test_params lines_of(const char *command);
#define FOR_EACH_LINE(suite, name, command)                                \
    ParameterizedTestParameters(suite, name) { return lines_of(command); } \
    ParameterizedTest(struct line *line, suite, name)

/* A test for each function named test_..., long_test_... or slow_test_... in
 * tests/scripts/SUITE.bash. */
void run_script_test(const char *suite, const char *function);
#define SCRIPT_TESTS(suite)                                                            \
    FOR_EACH_LINE(suite, script,                                                       \
                  "grep -oE '^(slow_|long_)?test_\\w+' tests/scripts/" #suite ".bash") \
    {                                                                                  \
        run_script_test(#suite, line->text);                                           \
    }

/* The path of tests/FOLDER/NAME.c as the build has named its programs, less .wrong or .fixed. */
struct solo_phrase built_case(const char *path);

#define SUITE(name) TestSuite(name, .timeout = 240)
