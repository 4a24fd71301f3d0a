/* Prints the digest of data/rules.ini, for data/rules-official.txt. */
#include "match/rules.h"

#include <inttypes.h>
#include <stdio.h>

int main(void) {
    Rules rules;
    rules_built_in(&rules);
    printf("%016" PRIx64 "\n", rules_digest(&rules));
    return 0;
}
