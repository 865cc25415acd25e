// Where the engine's answers go.
#pragma once

typedef struct {
    // One whole line, without its newline.
    void (*write_line)(const char *line, void *context);
    void *context;
} Output;

static inline void output_line(const Output *output, const char *line) {
    output->write_line(line, output->context);
}
