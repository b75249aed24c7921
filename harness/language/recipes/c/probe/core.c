#include "core.h"

#ifdef __x86_64__

#include <elf.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/procfs.h>
#include <sys/syscall.h>
#include <sys/user.h>
#include <unistd.h>

enum { kPage = 4096, kMostSegments = 4096, kMostBytes = 48 << 20, kPartBytes = 2 << 20, kPagesAtOnce = 4096 };

// AddressSanitizer's own records, which are vast and of no use here.
static const uintptr_t kShadowStart = 0x7fff8000;
static const uintptr_t kShadowEnd = 0x10007fff8000;

// A segment here is past the file's end, so the debugger finds it unreadable. Else it would take it for zeros.
static const uint64_t kLost = 1ULL << 40;

static struct {
  Elf64_Ehdr header;
  Elf64_Nhdr note;
  char note_name[8];
  struct elf_prstatus status;
  Elf64_Phdr segments[kMostSegments];
} __attribute__((packed)) head;
static size_t segment_count;
static size_t dumped_bytes;

static bool add_segment(uintptr_t start, size_t bytes, uint64_t offset) {
  if (segment_count == kMostSegments) return false;
  head.segments[segment_count++] = (Elf64_Phdr){.p_type = PT_LOAD,
                                                .p_flags = PF_R | PF_W,
                                                .p_offset = offset,
                                                .p_vaddr = start,
                                                .p_filesz = bytes,
                                                .p_memsz = bytes};
  return true;
}

static bool add_page(uintptr_t page) {
  const Elf64_Phdr last = head.segments[segment_count - 1];
  const bool goes_on = segment_count > 1 && last.p_offset != kLost && last.p_vaddr + last.p_memsz == page;
  if (!goes_on && !add_segment(page, 0, sizeof head + dumped_bytes)) return false;
  head.segments[segment_count - 1].p_filesz += kPage;
  head.segments[segment_count - 1].p_memsz += kPage;
  return (dumped_bytes += kPage) <= kMostBytes;
}

/// A page that was never touched is left out. The debugger takes a variable there from the program's file.
static bool add_mapping(uintptr_t start, uintptr_t end, size_t most_bytes) {
  static unsigned char is_resident[kPagesAtOnce];
  const size_t dumped_before = dumped_bytes;
  for (; start < end; start += (size_t)kPage * kPagesAtOnce) {
    const size_t pages = (end - start) / kPage < kPagesAtOnce ? (end - start) / kPage : kPagesAtOnce;
    if (syscall(SYS_mincore, start, pages * kPage, is_resident) != 0) return false;
    for (size_t i = 0; i < pages; ++i) {
      const uintptr_t page = start + i * kPage;
      if (dumped_bytes - dumped_before >= most_bytes) return add_segment(page, end - page, kLost);
      if ((is_resident[i] & 1) != 0 && !add_page(page)) return false;
    }
  }
  return true;
}

static bool add_writable_mappings(size_t most_bytes_of_each) {
  segment_count = 1;
  dumped_bytes = 0;
  static char maps[1 << 17];
  const int file = open("/proc/self/maps", O_RDONLY);
  size_t size = 0;
  for (ssize_t got = 1; got > 0; size += got > 0 ? (size_t)got : 0)
    got = read(file, maps + size, sizeof maps - 1 - size);
  if (size == 0 || size == sizeof maps - 1) return false;
  for (char* line = strtok(maps, "\n"); line != NULL; line = strtok(NULL, "\n")) {
    const uintptr_t start = strtoull(line, &line, 16);
    const uintptr_t end = strtoull(line + 1, &line, 16);
    const bool is_shadow = start >= kShadowStart - kPage && start < kShadowEnd;
    if (strncmp(line, " rw", 3) == 0 && !is_shadow && !add_mapping(start, end, most_bytes_of_each)) return false;
  }
  return true;
}

static void describe_thread(struct _Unwind_Context* frame, uintptr_t address) {
  // A call keeps only these. The numbers are DWARF's.
  const struct user_regs_struct registers = {.rbx = _Unwind_GetGR(frame, 3),
                                             .rbp = _Unwind_GetGR(frame, 6),
                                             .r12 = _Unwind_GetGR(frame, 12),
                                             .r13 = _Unwind_GetGR(frame, 13),
                                             .r14 = _Unwind_GetGR(frame, 14),
                                             .r15 = _Unwind_GetGR(frame, 15),
                                             .rsp = _Unwind_GetCFA(frame),
                                             .rip = address,
                                             .cs = 0x33};
  struct elf_prstatus status = {.pr_pid = 1};
  memcpy(&status.pr_reg, &registers, sizeof registers);
  head.status = status;
  head.note = (Elf64_Nhdr){sizeof "CORE", sizeof status, NT_PRSTATUS};
  memcpy(head.note_name, "CORE", sizeof "CORE");
  head.segments[0] = (Elf64_Phdr){.p_type = PT_NOTE,
                                  .p_offset = sizeof head.header,
                                  .p_filesz = sizeof head.note + sizeof head.note_name + sizeof status,
                                  .p_align = 4};
}

bool umpire_write_core(const char* path, struct _Unwind_Context* frame, uintptr_t address) {
  if (!add_writable_mappings(SIZE_MAX) && !add_writable_mappings(kPartBytes)) return false;
  describe_thread(frame, address);
  head.header = (Elf64_Ehdr){.e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB, EV_CURRENT},
                             .e_type = ET_CORE,
                             .e_machine = EM_X86_64,
                             .e_version = EV_CURRENT,
                             .e_phoff = sizeof head - sizeof head.segments,
                             .e_ehsize = sizeof head.header,
                             .e_phentsize = sizeof(Elf64_Phdr),
                             .e_phnum = (Elf64_Half)segment_count};
  const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
  // Not write(), in which the sanitizer would find the very bytes that it guards.
  bool is_whole = syscall(SYS_write, file, &head, sizeof head) == (long)sizeof head;
  for (size_t i = 1; i < segment_count && is_whole; ++i)
    is_whole = head.segments[i].p_offset == kLost ||
               syscall(SYS_write, file, head.segments[i].p_vaddr, head.segments[i].p_filesz) ==
                   (long)head.segments[i].p_filesz;
  return is_whole;
}

#else

bool umpire_write_core(const char* path, struct _Unwind_Context* frame, uintptr_t address) {
  (void)path, (void)frame, (void)address;
  return false;
}

#endif
