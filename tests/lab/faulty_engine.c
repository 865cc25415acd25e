// A CCP engine that greets properly and then answers `go` with its arguments. With none it never
// answers, and with "crash" it exits.
#include <stdio.h>
#include <string.h>

int main(int count, char **words) {
    char line[512];
    while (fgets(line, sizeof line, stdin)) {
        if (strcmp(line, "ccp\n") == 0) {
            puts("ccpok");
        } else if (strcmp(line, "isready\n") == 0) {
            puts("readyok");
        } else if (strncmp(line, "go", 2) == 0 && count == 3) {
            printf("%s %s\n", words[1], words[2]);
        } else if (strncmp(line, "go", 2) == 0 && count == 2) {
            return 1;
        }
        fflush(stdout);
    }
    return 0;
}
