#include "robustness/faults.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

// Global, because the calls that it stands in for have no room for a context.
static struct {
    FaultKind kind;
    int call, code;
    int calls_made;
    char trace[4096];
} plan;

void faults_arm(FaultKind kind, int call, int code) {
    memset(&plan, 0, sizeof plan);
    plan.kind = kind;
    plan.call = call;
    plan.code = code;
}

bool faults_struck(void) {
    return plan.kind != FAULT_NONE && plan.calls_made > plan.call;
}

const char *faults_trace(void) {
    return plan.trace;
}

static bool is_due(char letter) {
    const int call = plan.calls_made++;
    if (call < (int)sizeof plan.trace - 1) {
        plan.trace[call] = letter;
    }
    return plan.kind == FAULT_ONWARDS ? call >= plan.call
                                      : plan.kind != FAULT_NONE && call == plan.call;
}

static int strike(void) {
    if (plan.kind == FAULT_CRASH) {
        raise(SIGKILL);
    }
    errno = plan.code;
    return -1;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names.
ssize_t __real_write(int file, const void *bytes, size_t size);
int __real_rename(const char *from, const char *to);

ssize_t __wrap_write(int file, const void *bytes, size_t size) {
    if (!is_due('w')) {
        return __real_write(file, bytes, size);
    }
    __real_write(file, bytes, size / 2);
    return strike();
}

// Only a power cut could tell a real sync from this one, and thousands of them would be slow.
int __wrap_fsync(int file __attribute__((unused))) {
    return is_due('s') ? strike() : 0;
}

int __wrap_rename(const char *from, const char *to) {
    return is_due('r') ? strike() : __real_rename(from, to);
}
// NOLINTEND(bugprone-reserved-identifier)
