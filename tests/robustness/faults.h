// Makes a chosen write, sync or rename go wrong. The linker sends those calls here.
#pragma once

#include <stdbool.h>

typedef enum {
    FAULT_NONE,
    FAULT_CRASH,   // the process dies at the call, halfway through it if it is a write
    FAULT_ONCE,    // that call fails
    FAULT_ONWARDS, // that call and all later ones fail
} FaultKind;

// `call` counts from 0, from now. A failure sets errno to `code`.
void faults_arm(FaultKind kind, int call, int code);
// Whether the call has been reached.
bool faults_struck(void);
// The calls since arming, as the letters w, s and r.
const char *faults_trace(void);
