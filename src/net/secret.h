// What guards a table or a seat: 128 random bits from the operating system. Never log one.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SECRET_DIGITS = 32 };

// Lower-case hexadecimal. All zero is none.
typedef struct {
    char text[SECRET_DIGITS + 1];
} Secret;

Secret secret_make(void);
// From the same source, for dice that nobody can foresee.
uint64_t secret_seed(void);

// In any letter case, with spaces round it. Anything else gives none.
Secret secret_read(const char *text);
// Takes the same time wherever they differ. None matches nothing.
bool secret_matches(Secret a, Secret b);

static inline bool secret_exists(Secret secret) {
    return secret.text[0] != '\0';
}

// A name for the file that a secret leads to, from which the secret cannot be had.
typedef struct {
    char text[65];
} SecretDigest;

SecretDigest secret_digest(Secret secret);
