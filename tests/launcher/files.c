/* Options that name files lose nothing. */
#include "support/shell.h"

SUITE(files);

Test(files, bad_names_are_refused_before_anything_is_touched)
{
    static const char *const errors[][2] = {
        {"--trace --check", "--check is an option"},
        {"--output-dir ''", "empty"},
        {"--trace ''", "empty"},
        {"--trace .", "Is a directory"},
        {"--trace ./old", "would both write"},
        {"--trace link", "would both write"},
        {"--trace new --check-json ./new", "would both write"},
        {"--trace logs/pe-1.log --output-dir logs", "would both write"},
        {"--output-dir old", "Not a directory"},
        {"--output-dir fresh --trace absent/t", "absent/t"},
        {"--nodes 9", "--nodes"}};
    RUN(0, "echo precious >old; ln -s old link; mkdir logs");
    for (size_t i = 0; i < SOLO_COUNT(errors); i++) {
        RUN(2, "oshrun -np 2 --report old %s touch ran", errors[i][0]);
        SAYS(errors[i][1]);
    }
    RUN(0, "cat old; ls -A . logs | xargs");
    PRINTS("precious\n.: link logs old logs:\n");
}

Test(files, a_file_is_replaced_only_by_a_whole_one)
{
    RUN(0, "echo precious >old; chmod 640 old; ln -s old link; oshrun -np 2 --check-json link "
           "scenarios linger >up & "
           "await has_lines 2 up; kill -9 $!; cat old\n"
           "oshrun -np 1 --check-json link true; stat -c %%a old; readlink link; head -c1 old; ls "
           "-A | xargs");
    SAYS("precious\n");
    SAYS("640\nold\n{link old up\n");
    RUN(0, "oshrun -np 1 --output-dir out/logs --trace out/trace true; ls out out/logs | xargs");
    PRINTS("out: logs trace out/logs: pe-0.log\n");
}

Test(files, a_stream_is_added_to)
{
    RUN(0,
        "echo before >log; oshrun -np 1 --check-json /dev/stdout echo during >>log; head -3 log\n"
        "oshrun -np 1 --check-json >(grep -c version) true | cat");
    PRINTS("before\nduring\n{\n1\n");
}

Test(files, every_failed_write_is_reported)
{
    static const char *const commands[] = {
        "oshrun --version >/dev/full", "oshrun --help >/dev/full", "oshcc --help >/dev/full",
        "oshrun -np 1 --report /dev/full true",
        "mkdir logs; ln -s /dev/full logs/pe-0.log; oshrun -np 1 --output-dir logs echo lost"};
    for (size_t i = 0; i < SOLO_COUNT(commands); i++) {
        RUN(1, "%s", commands[i]);
        SAYS("No space left");
    }
}

SUITE(inputs);
SCRIPT_TESTS(inputs)
