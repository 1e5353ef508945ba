/* The reference is whole, true, and where people look for it. */
#include "support/shell.h"

SUITE(reference);
SCRIPT_TESTS(reference)

#define PYTHON "python3 -B \"$SOURCE\"/"

FOR_EACH_LINE(reference, examples_are_clean_and_their_mistakes_are_found,
              "ls docs/reference | sed '/README/d; s/.md$//'")
{
    only_with_all();
    RUN(0, PYTHON "tests/support/examples.py %s", line->text);
}

Test(reference, the_pages_in_docs_are_up_to_date)
{
    RUN(0, PYTHON "tools/spec/generate_reference.py markdown pages; diff -r pages "
                  "\"$SOURCE/docs/reference\"");
}

FOR_EACH_LINE(
    reference, an_editors_hover_is_short_and_explains,
    "printf '%s\\n' 'c shmem_put_signal' 'c shmem_long_put_signal' 'cpp shmem_put_signal'")
{
    only_with_all();
    RUN(0,
        "read -r kind name <<<'%s'\n"
        "echo \"#include <shmem.h>\nvoid f(long *a, uint64_t *s) { $name(a, a, 1, s, 1, 0, 0); }\" "
        ">use.$kind\n" PYTHON "tests/support/hover.py use.$kind $name \"-I$BUILD/include\"",
        line->text);
    SAYS("nelems elements to symmetric dest");
    SAYS("sig_op");
    EXPECT(strlen(last.output) < 800);
}
