/* The portable extensions give the library's own bits, on other libraries too. */
#include "support/shell.h"

SUITE(portable);

FOR_EACH_LINE(
    portable, the_bits_are_the_same_on_open_mpi,
    "printf '%s\\n' 'gcc -O0' 'gcc -O3 -march=native -ffp-contract=fast' 'clang -O3 -march=native'")
{
    only_with_all();
    run_script_test("portable", solo_phrase("compare_with_open_mpi %s", line->text).text);
}

FOR_EACH_LINE(portable, they_keep_to_the_standard, "printf '%s\\n' 1.4 '1.5 -DREVERSED'")
{
    only_with_all();
    run_script_test("portable", solo_phrase("keep_to_the_standard %s", line->text).text);
}

Test(portable, they_serve_cxx_and_refuse_flags_that_change_results)
{
    only_with_all();
    run_script_test("portable", "serve_cxx");
}
