/* Sizes as people write them, and sets of PEs as we print them. */
#include "common.h"
#include "support/shell.h"

Test(units, sizes_parse)
{
    static const struct {
        const char *text;
        size_t bytes;
    } valid[] = {
        {"0", 0},          {"100", 100},         {"20kk", 20480},        {".5m", 524288},
        {"3.1M", 3250586}, {"1.5G", 1610612736}, {" 2 GiB", 2147483648}, {"1T", 1099511627776}};
    static const char *const invalid[] = {"", "abc", "-1", "1x", "1,5G", "nan", "inf", "1e30"};
    size_t bytes;
    for (size_t i = 0; i < SOLO_COUNT(valid); i++)
        cr_expect(solo_size_parse(valid[i].text, &bytes) && bytes == valid[i].bytes, "%s",
                  valid[i].text);
    for (size_t i = 0; i < SOLO_COUNT(invalid); i++)
        cr_expect(!solo_size_parse(invalid[i], &bytes), "%s", invalid[i]);
}

Test(units, sets_of_pes_print_as_ranges)
{
    struct pe_set set = {0};
    pe_set_add(&set, 7);
    cr_expect_str_eq(pe_set_text(&set).text, "PE 7");
    for (int pe = 0; pe < 3; pe++) pe_set_add(&set, pe);
    pe_set_add(&set, SOLO_MAX_PES - 1);
    cr_expect_str_eq(pe_set_text(&set).text, "PEs 0-2, 7, 4095");
}
