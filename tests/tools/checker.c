/* Correct programs run clean under every tool, and each mistake is named with its line. */
#include "support/shell.h"

#include <stdio.h>

SUITE(programs);
SUITE(checker);

FOR_EACH_LINE(programs, are_right_at_each_pe_count, "conforming --list | sed -n 's/ any//p'")
{
    RUN(0, "for n in 1 2 3 8; do oshrun -np $n conforming %s; done", line->text);
}

FOR_EACH_LINE(programs, are_right_at_33_pes, "conforming --list | sed -n 's/ any//p' | xargs -n 4")
{
    only_with_all_or_sanitizers();
    /* Looking for leaks takes 20 ms in each PE. */
    RUN(0, "for name in %s; do ASAN_OPTIONS=detect_leaks=0 oshrun -np 33 conforming $name; done",
        line->text);
}

FOR_EACH_LINE(programs, that_are_large_are_right, "conforming --list | sed -n 's/ plain//p'")
{
    only_with_all();
    /* Some measure memory, which the sanitizer would hold on to. */
    RUN(0,
        "export ASAN_OPTIONS=quarantine_size_mb=0:thread_local_quarantine_size_kb=0; for n in 1 2 "
        "5; do oshrun -np $n conforming %s; "
        "done",
        line->text);
}

FOR_EACH_LINE(programs, are_clean_under_the_tools, "conforming --list | sed -n 's/ any//p'")
{
    RUN(0, "SHMEM_CHAOS=${TEST_SEED:-1} oshrun -np 6 --check --stats conforming %s", line->text);
    RUN(0, "oshrun -np 3 --races conforming-races %s", line->text);
    LACKS("warning: race");
}

Test(programs, by_key_is_right_up_to_64_pes)
{
    only_with_all_or_sanitizers();
    RUN(0, "for n in 5 17 64; do TEST_SEED=$n oshrun -np $n conforming "
           "reductions_and_scans_by_key; done");
}

static json_t *first_finding(void)
{
    return json_array_get(json_object_get(read_json("found"), "findings"), 0);
}

static void expect_finding(const char *severity, const char *kind, const char *words)
{
    const json_t *finding = first_finding();
    SAYS(solo_phrase("%s:%d: %s: %s: ", text_at(finding, "file"),
                     (int)json_integer_value(json_object_get(finding, "line")), severity, kind)
             .text);
    EXPECT(strstr(text_at(finding, "message"), words) && strstr(text_at(finding, "code"), "BUG"));
}

FOR_EACH_LINE(checker, names_each_misuse, "misuse --list")
{
    char name[64], when[16], kind[32], words[128];
    cr_assert(sscanf(line->text, "%63s %15s %31s %127[^\n]", name, when, kind, words) == 4);
    bool warns = strcmp(when, "warning") == 0;
    RUN(warns ? 0 : 70, "oshrun -np 2 --check-json found misuse %s", name);
    expect_finding(warns ? "warning" : "error", kind, words);
    if (strcmp(when, "check") == 0) return;
    RUN(70, "oshrun -np 2 %s misuse %s", warns ? "--check=strict" : "", name);
    SAYS(solo_phrase("error: %s: ", kind).text);
}

FOR_EACH_LINE(checker, names_each_sample_mistake_and_passes_its_fix, "ls tests/mistakes/*.c")
{
    char kind[32];
    const char *tool = strstr(line->text, "/race-") ? "--races" : "";
    RUN(0,
        "for how in wrong fixed; do ln -s \"$BUILD/tests/%s.$how\" $how; done; head -1 "
        "\"$SOURCE/%s\"",
        built_case(line->text).text, line->text);
    cr_assert(sscanf(last.output, "/* expect: %31s", kind) == 1);
    RUN(70, "oshrun -np 4 --check-json found %s ./wrong", tool);
    expect_finding("error", kind, "");
    RUN(0,
        "oshrun -np 4 --check=strict %s ./fixed; oshrun -np 4 --races ./fixed 2>&1 | { ! grep "
        "'error\\|warning'; }",
        tool);
    PRINTS("");
    RUN(0, "oshrun -np 4 --repeat 3 ./fixed");
}

Test(checker, prints_a_finding_once_with_its_pes_and_notes)
{
    RUN(70, "oshrun -np 2 --check-json found misuse bytes_for_elements");
    EXPECT(times_said("error:") == 1);
    SAYS("note: the block was allocated here");
    SAYS("note: nelems counts elements, not bytes");
    RUN(0, "oshrun -np 4 --check-json found misuse small_alignment");
    EXPECT(times_said("warning:") == 1 && times_said("never freed") == 1);
    EXPECT(json_array_size(json_object_get(first_finding(), "pes")) == 4);
}

Test(checker, gives_function_and_offset_without_debug_information)
{
    RUN(70, "oshcc \"$SOURCE\"/tests/mistakes/invalid-pe-*.c -o bare; oshrun -np 4 ./bare");
    SAYS("bare(main+0x");
    SAYS("compile with -g");
    RUN(70, "oshcc -g \"$SOURCE\"/tests/mistakes/invalid-pe-*.c -o split; mkdir .debug; objcopy "
            "--only-keep-debug split .debug/lines; objcopy --strip-all "
            "--add-gnu-debuglink=.debug/lines "
            "split; oshrun -np 4 ./split");
    SAYS("/* BUG */");
}
