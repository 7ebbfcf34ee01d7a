/* What libFuzzer calls. */
#ifndef CRESSET_TESTS_FUZZ_H
#define CRESSET_TESTS_FUZZ_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Unlike assert, this holds in every build. */
#define REQUIRE(truth) ((truth) ? (void)0 : (fputs("not so: " #truth "\n", stderr), abort()))

#endif
