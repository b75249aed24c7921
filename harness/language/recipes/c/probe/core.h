#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <unwind.h>

/// Writes a core file of this process, whose one thread stands at `address` in this frame. The sandbox lets no debugger
/// attach, and the kernel's own core would go where the machine sends it. Of much memory, it keeps only a part.
bool umpire_write_core(const char* path, struct _Unwind_Context* frame, uintptr_t address);
